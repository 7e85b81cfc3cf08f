// Which deal is the daily one.
import { isDay, latestDayAt } from '../core/day.js';
import type { CardGame } from '../core/game.js';
import { isChallenge } from '../core/goal.js';
import type { Variant } from '../variant.js';
import type { Attempt } from './attempt.js';
import type { Model } from './model.js';
import type { Options } from './options.js';
import type { OptionValues } from './shared-options.js';
import type { DealRequest } from './switching/deal-request.js';

type PageAndDay = Pick<Options, 'page' | 'pageRules' | 'today'>;

/** Whether the page's cards follow from the date. Other pages name their cards, or deal at random. */
export const dealsByDate = ({ seed, deal, day }: OptionValues): boolean =>
  !deal && (seed === 'daily' || (!seed && !!day));

export const hasDaily = (page: OptionValues): boolean => dealsByDate(page) || !!page.day;

/** The page's goal was chosen for the page's own rules, so the player's choice of rules does not apply to it. */
const pagesGoal = ({ page, pageRules }: PageAndDay): DealRequest | undefined =>
  isChallenge(page)
    ? { ...pageRules, goal: page.goal, maxMoves: page.maxMoves, isPagesGoal: true }
    : undefined;

/** The game that follows from a date. A daily deal that cannot be won would end every player's streak. */
export function dailyDeal(options: PageAndDay, day: string): DealRequest {
  const { page } = options;
  const ownGoal = dealsByDate(page) ? pagesGoal(options) : undefined;
  const goal = ownGoal ?? (page.dailyMode === 'challenge' && { findsChallenge: true });
  return { seed: day, day, mustBeWinnable: true, ...goal };
}

export function firstDealOf(options: PageAndDay): DealRequest {
  const { page, today } = options;
  const { seed, deal, day, setupMoves } = page;
  if (dealsByDate(page)) return { ...dailyDeal(options, day || today), setupMoves };
  return { ...(deal ? { deal } : { seed }), day: day || null, setupMoves, ...pagesGoal(options) };
}

/** Undefined if the page's server names the daily deals, and has not named the deal of that day. */
export function dealOfDay(options: PageAndDay, day: string): DealRequest | undefined {
  const { page } = options;
  if (!page.day || dealsByDate(page)) return dailyDeal(options, day);
  return page.day === day ? firstDealOf(options) : undefined;
}

/** Whether this page lets the player have today's deal. */
export function hasDealForToday(options: Options): boolean {
  const { page, today } = options;
  return (hasDaily(page) || options.offers('calendar')) && !page.readonly && !!dealOfDay(options, today);
}

/** Whether an attempt is the game of that day. Where the day has a challenge, its plain deal is another game. */
export const isGameOfDay = (options: PageAndDay, attempt: Attempt | null, day: string): boolean =>
  attempt?.day === day && (!!attempt.challenge || !dealOfDay(options, day)?.findsChallenge);

/** The date in a seed such as `2025-03-10`, or `2025-03-10-2` after a search for a winnable deal. */
export function dateOfSeed(seed: string | null): string | undefined {
  const date = /^(.{10})(-\d+)?$/.exec(seed ?? '')?.[1];
  return isDay(date) ? date : undefined;
}

/** Whether `seed` is `first`, or a seed that a search for a winnable deal tries after it. */
export const isFoundFrom = (first: string, seed: string | null): boolean =>
  !!first && !!seed?.startsWith(first) && /^(-\d+)?$/.test(seed.slice(first.length));

/** The date in a seed, unless that date has not yet begun anywhere on earth. */
export function passedDateOfSeed(seed: string | null): string | undefined {
  const date = dateOfSeed(seed);
  return date && date <= latestDayAt(Date.now()) ? date : undefined;
}

/** The day whose daily deal has these cards, as far as that can be told without the solver. */
export function dayOfCards(
  { variant, options, store, session }: Pick<Model, 'variant' | 'options' | 'store' | 'session'>,
  { seed, deal, rules }: CardGame,
): string | null {
  const { page, today } = options;
  if (page.day && !dealsByDate(page) && isPagesDeal(variant, page, rules, deal)) return page.day;
  if (seed === passedDateOfSeed(seed)) return seed;
  if (!seed && variant.dealFromSeed(today, rules) === deal) return today;
  if (session.attempt?.day && session.attempt.game.deal === deal) return session.attempt.day;
  const records = store.slots.all.map(({ round }) => round.record);
  return records.find((record) => record.day && record.deal === deal)?.day ?? null;
}

function isPagesDeal(variant: Variant, { seed, deal }: OptionValues, rules: object, cards: string): boolean {
  try {
    return variant.start({ ...rules, seed, deal }).deal === cards;
  } catch {
    // A bad `deal` attribute has already been reported by the switcher.
    return false;
  }
}

/** Whether an attempt has the cards that the page's attributes ask for. */
export function isFirstDeal(
  { variant, options }: Pick<Model, 'variant' | 'options'>,
  { game, day }: Attempt,
): boolean {
  const { page, today } = options;
  if (dealsByDate(page)) return day === (page.day || today);
  return (
    (!page.deal && isFoundFrom(page.seed, game.seed)) ||
    (!!(page.seed || page.deal) && isPagesDeal(variant, page, game.rules, game.deal))
  );
}
