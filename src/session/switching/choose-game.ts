// The rules for which game is shown next, as docs/saved-games.md lists them. Nothing here changes any state.
import { parseSeed } from '../../core/deal.js';
import { rulesKey } from '../../core/engine.js';
import { isChallenge, isSameChallenge, parseChallenge, type Challenge } from '../../core/goal.js';
import type { Attempt } from '../attempt.js';
import {
  dailyDeal,
  dateOfSeed,
  dealOfDay,
  dealsByDate,
  firstDealOf,
  isFoundFrom,
  isGameOfDay,
} from '../daily.js';
import type { Options } from '../options.js';
import { dealSlotId } from '../slot-ids.js';
import type { Bookmark } from '../storage/bookmarks.js';
import { hasUnfinished, holds, isUnfinished, unfinishedIn, type SavedSlot } from '../storage/format.js';
import type { DealRequest } from './deal-request.js';

/** Why another game may be needed. */
export type Intent =
  /** The element has started, or the host page has changed its attributes. */
  | { type: 'attributes'; bookmark?: Bookmark; link?: DealRequest; needsFirstDeal: boolean }
  | { type: 'midnight'; yesterday: string }
  /** The host page calls `newGame` or `load`. */
  | { type: 'newGame'; request: DealRequest }
  | { type: 'load'; attempt: Attempt }
  | { type: 'restart'; isByPlayer: boolean }
  /** The player presses New game, or types a seed or a deal. */
  | { type: 'new'; request?: DealRequest }
  /** The player pastes a share link, picks a day, or goes back to an unfinished game. */
  | { type: 'link'; request: DealRequest }
  | { type: 'day'; day: string; onMissing?: () => void }
  | { type: 'slot'; slotId: string }
  /** The player has changed a rule, or the difficulty, in Settings. */
  | { type: 'rules' | 'difficulty' };

/** Everything that the choice depends on. */
export interface Situation {
  readonly options: Pick<
    Options,
    'page' | 'pageKey' | 'ownSlotId' | 'today' | 'rules' | 'pageRules' | 'lockedRules'
  >;
  /** The saved slots, latest first. */
  readonly slots: readonly SavedSlot[];
  /** The game on the table, and its slot. */
  readonly attempt: Attempt | null;
  readonly slotId: string | undefined;
  /** False without storage or imported data. The page's attributes then always deal afresh. */
  readonly remembers: boolean;
}

export interface Deal {
  readonly type: 'deal';
  readonly request: DealRequest;
  /**
   * Which saved game is resumed instead: `any` game with the same cards and rules, or only an `unfinished` one.
   * `day` also takes a day that was begun under other rules. `first` is for the page's first deal.
   */
  readonly resumes: 'any' | 'unfinished' | 'day' | 'first';
  /** The cards get their own slot, as a daily deal always does. Otherwise they go in the page's slot. */
  readonly hasOwnSlot?: boolean;
  readonly reason?: 'link';
}

/** A choice that needs no dealing. */
export type Destination =
  | { readonly type: 'resume'; readonly slot: SavedSlot }
  | {
      readonly type: 'start';
      readonly attempt: Attempt;
      readonly slotId: string;
      readonly reason: 'new' | 'link' | 'load';
    }
  | { readonly type: 'restart'; readonly attemptId: string }
  /** The page's server names the daily deals, and it has not named the one that was asked for. */
  | { readonly type: 'missing' };

export type Choice = { readonly type: 'stay' } | Deal | Destination;

const STAY = { type: 'stay' } as const;

const resume = (slot: SavedSlot | undefined) => slot && ({ type: 'resume', slot } as const);

const slotWithId = ({ slots }: Situation, id: string) => slots.find((slot) => slot.id === id);

export function chooseGame(intent: Intent, situation: Situation): Choice {
  const { options, slots, attempt, slotId } = situation;
  switch (intent.type) {
    case 'attributes': {
      const { bookmark, link, needsFirstDeal } = intent;
      return (
        (bookmark && resume(bookmarkedSlot(bookmark, situation))) ??
        (link && linkedDeal(link)) ??
        (needsFirstDeal ? firstDeal(situation) : STAY)
      );
    }
    case 'midnight': {
      const isUntouched = attempt?.day === intent.yesterday && !attempt.isBegun;
      return followsCalendar(situation) && isUntouched ? firstDeal(situation) : STAY;
    }
    case 'newGame':
      return pagesDeal(intent.request, situation);
    case 'load': {
      const { id } = intent.attempt;
      const holder = slots.find((slot) => holds(slot, id));
      const home = (id === attempt?.id ? slotId : holder?.id) ?? slotIdFor(intent.attempt, situation);
      return { type: 'start', attempt: intent.attempt, slotId: home, reason: 'load' };
    }
    case 'restart':
      return attempt ? { type: 'restart', attemptId: attempt.id } : STAY;
    case 'new':
      return playersDeal(intent.request ?? {}, situation);
    case 'link':
      return linkedDeal(intent.request);
    case 'day':
      return isGameOfDay(options, attempt, intent.day) ? STAY : gameOfDay(intent.day, situation);
    case 'slot':
      return resume(slotWithId(situation, intent.slotId)) ?? STAY;
    case 'rules':
      return attempt?.isBegun ? STAY : sameCardsAgain(situation);
    case 'difficulty': {
      // A difficulty cannot apply to the same cards, so before the first move it deals other cards.
      const isUntouched = slotId === options.ownSlotId && !attempt?.isBegun && !attempt?.setupMoves;
      return isUntouched && !attempt?.challenge ? playersDeal({}, situation) : STAY;
    }
  }
}

/** The second half of a `Deal`: once the cards are known, a saved game may turn out to have them. */
export function chooseSlot(deal: Deal, attempt: Attempt, situation: Situation): Destination {
  const { options, slots, remembers } = situation;
  const slotId = deal.hasOwnSlot
    ? dealSlotId(attempt.toRecord(), attempt.toSaved().rival)
    : slotIdFor(attempt, situation);
  const start = { type: 'start', attempt, slotId, reason: deal.reason ?? 'new' } as const;
  if (deal.resumes === 'first' && !remembers) return start;
  const ofDay = savedGameOfDay(deal, situation, attempt.game.deal);
  if (ofDay) return { type: 'resume', slot: ofDay };
  if (slotId === options.ownSlotId && deal.resumes !== 'first') return start;

  // Version 1 played a link in the page's slot.
  const isOldLink = ({ page, round }: SavedSlot) =>
    page === null && round.stage !== 'dealt' && dealSlotId(round.record) === slotId;
  const saved = slotWithId(situation, slotId) ?? slots.find(isOldLink);
  if (!saved) return resume(dayBegunWithOtherCards(deal, attempt, slots)) ?? start;
  const isWaiting = saved.id !== situation.slotId && hasUnfinished(saved);
  return deal.resumes !== 'unfinished' || isWaiting ? { type: 'resume', slot: saved } : start;
}

/** Whether a new game would replace an unfinished one that the player cannot see. */
export function replacesHiddenGame(attempt: Attempt, situation: Situation): boolean {
  const { ownSlotId } = situation.options;
  const own = attempt.day || situation.slotId === ownSlotId ? undefined : slotWithId(situation, ownSlotId);
  // A game that is finishing by itself is won when it is replaced.
  return !!own && unfinishedIn(own).some(({ stage }) => stage === 'begun');
}

const slotIdFor = (attempt: Attempt, { options }: Situation) =>
  attempt.day ? dealSlotId(attempt.toRecord()) : options.ownSlotId;

/** Whether the page's first deal changes at midnight. */
const followsCalendar = ({ options: { page } }: Situation) => dealsByDate(page) && !page.day;

/** A reload returns to the slot that the tab was on, but only an unfinished game holds back a new day's deal. */
function bookmarkedSlot(bookmark: Bookmark, situation: Situation): SavedSlot | undefined {
  const slot = slotWithId(situation, bookmark.tableId) ?? bookmark.unmoved;
  const isNewDay = followsCalendar(situation) && bookmark.today !== situation.options.today;
  return slot && (!isNewDay || isUnfinished(slot.round)) ? slot : undefined;
}

const linkedDeal = (request: DealRequest): Deal => ({
  type: 'deal',
  request,
  resumes: 'any',
  hasOwnSlot: true,
  reason: 'link',
});

/** The saved game for the page's attributes, or else their deal. */
function firstDeal(situation: Situation): Choice {
  const { options, remembers } = situation;
  const request = firstDealOf(options);
  const deal = { type: 'deal', request, resumes: 'first' } as const;
  if (!remembers) return deal;
  // Finding the saved game now spares the search for a winnable deal.
  const mayBeDaily = request.day || dateOfSeed(parseSeed(request.seed));
  return (
    resume(mayBeDaily ? savedGameOfDay(deal, situation) : slotWithId(situation, options.ownSlotId)) ?? deal
  );
}

function pagesDeal(given: DealRequest, { options }: Situation): Deal {
  const { day, deal } = given;
  const seed = parseSeed(given.seed);
  const challenge = parseChallenge(given);
  const hasOwnRules =
    given.difficulty || Object.keys(options.rules).some((name) => Reflect.get(given, name) != null);
  let daily: DealRequest | undefined;
  if (!deal && seed === 'daily') daily = dailyDeal(options, day ?? options.today);
  else if (!deal && !seed && day) daily = dealOfDay(options, day) ?? dailyDeal(options, day);
  return {
    type: 'deal',
    request: {
      ...given,
      setupMoves: '',
      ...daily,
      ...(isChallenge(challenge) && { ...challenge, isPagesGoal: false }),
    },
    resumes: !day ? 'unfinished' : hasOwnRules ? 'any' : 'day',
  };
}

function playersDeal(given: DealRequest, { options }: Situation): Deal {
  const { today } = options;
  const typed = parseSeed(given.seed);
  const seed = typed === 'daily' ? today : typed;
  const date = dateOfSeed(seed);
  // A day cannot be won ahead of time, so a future date is an ordinary seed.
  const more = date && date > today ? { isNeverDaily: true } : date === seed ? dailyDeal(options, date) : {};
  return { type: 'deal', request: { ...given, ...more }, resumes: 'unfinished' };
}

/** The cards on the table under the rules now in force. A link's cards stay out of the page's slot. */
function sameCardsAgain({ options, attempt, slotId }: Situation): Choice {
  if (!attempt || attempt.setupMoves) return { type: 'deal', request: firstDealOf(options), resumes: 'any' };
  const { day, difficulty, game, challenge, rival } = attempt;
  const { seed, deal } = game;
  const daily = day && dateOfSeed(seed) === day ? dailyDeal(options, day) : undefined;
  // A goal and a friend's game belong to their rules. Only a day's challenge can be made again for other rules.
  if (rival || (challenge && !daily?.findsChallenge)) return STAY;
  const cards = daily ?? (seed ? { seed, day } : { deal, day });
  return {
    type: 'deal',
    request: { ...cards, difficulty, isNeverDaily: !day },
    resumes: 'any',
    hasOwnSlot: slotId !== options.ownSlotId,
  };
}

const gamesOfDay = (day: string, slots: readonly SavedSlot[]) =>
  slots.filter(({ round }) => round.record.day === day);

const unfinishedFirst = (slots: readonly SavedSlot[]) => slots.find(hasUnfinished) ?? slots.at(0);

/** Whether a saved game has the goal that a request asks for. Any goal will do if the solver is to choose it. */
function hasGoalOf(request: DealRequest, { goal = 'win', maxMoves = null }: Partial<Challenge>): boolean {
  const [wanted, saved] = [parseChallenge(request), { goal, maxMoves }];
  return request.findsChallenge && !isChallenge(wanted) ? isChallenge(saved) : isSameChallenge(wanted, saved);
}

/** The player's game of a daily deal, even if they have chosen other rules since. `cards` is known once it is dealt. */
function savedGameOfDay({ request, resumes }: Deal, { options, slots }: Situation, cards?: string) {
  if (!request.day || (resumes !== 'day' && resumes !== 'first')) return undefined;
  const seed = request.deal ? '' : parseSeed(request.seed);
  const games = gamesOfDay(request.day, slots).filter(
    ({ round: { record, rival } }) =>
      (record.deal === cards || isFoundFrom(seed, record.seed)) && hasGoalOf(request, record) && !rival,
  );
  // Version 1 did not record which page dealt a day, so the rules have to decide.
  const ownRules = [options.pageRules, options.rules].map(rulesKey);
  const isOwn = ({ page, round }: SavedSlot) =>
    page === null ? ownRules.includes(rulesKey(round.record.rules)) : page === options.pageKey;
  // Each page has its own first deal. A day that is picked may have been begun elsewhere, if the rules allow it.
  const isAllowed = ({ round: { record } }: SavedSlot) =>
    resumes === 'day' && rulesKey({ ...record.rules, ...options.lockedRules }) === rulesKey(record.rules);
  return unfinishedFirst(games.filter(isOwn)) ?? games.filter(isAllowed).find(hasUnfinished);
}

function gameOfDay(day: string, situation: Situation): Choice {
  const request = dealOfDay(situation.options, day);
  if (!request) return resume(unfinishedFirst(gamesOfDay(day, situation.slots))) ?? { type: 'missing' };
  const deal = { type: 'deal', request, resumes: 'day' } as const;
  return resume(savedGameOfDay(deal, situation)) ?? deal;
}

/** A link, or an earlier release, may have dealt a date's own seed. A day that was begun keeps those cards. */
function dayBegunWithOtherCards({ request }: Deal, attempt: Attempt, slots: readonly SavedSlot[]) {
  const { day, difficulty, game } = attempt;
  if (!day || !request.mustBeWinnable || difficulty || attempt.challenge) return undefined;
  return gamesOfDay(day, slots).find(
    ({ round: { record, rival } }) =>
      record.seed === day && !record.goal && !rival && rulesKey(record.rules) === rulesKey(game.rules),
  );
}
