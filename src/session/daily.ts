// Which deal is the daily one.
import { optionText } from '../core/choices.js';
import { checkDay, isDay } from '../core/day.js';
import { parseDifficulty, type Difficulty } from '../core/difficulty.js';
import type { DealOptions } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import { runAtOnce } from '../core/slices.js';
import type { Variant } from '../variant.js';
import type { Options } from './options.js';
import type { Attempt } from './attempt.js';
import type { OptionValues } from './shared-options.js';
import type { SavedSlots } from './storage/saved-slots.js';

/** What `newGame` takes beside the options of a game's engine. */
export interface DealWishes {
  /** A date, `YYYY-MM-DD`: deals that day's daily or, with a `seed` or a `deal`, marks that as the day's. */
  readonly day?: string | null;
  readonly difficulty?: Difficulty | null;
}

/** What to deal. It may also hold rules. */
export interface DealRequest extends DealOptions, DealWishes {
  readonly setupMoves?: string;
  /** Whatever the options say. */
  readonly mustBeWinnable?: boolean;
}

/** Whether the page's cards follow from a date, where others name them. */
export const dealsByDate = ({ seed, deal, day }: OptionValues): boolean =>
  !deal && (seed === 'daily' || (!seed && !!day));

export const hasDaily = (page: OptionValues): boolean => dealsByDate(page) || !!page.day;

export function firstDealOf({ page, today }: Options): DealRequest {
  const { seed, deal, day, setupMoves } = page;
  if (dealsByDate(page)) return { seed: day || today, day: day || today, setupMoves };
  return { ...(deal ? { deal } : { seed }), day: day || null, setupMoves };
}

/** Undefined where the page's server names the deals, and has not named that day's. */
export function dealOfDay(options: Options, day: string): DealRequest | undefined {
  const { page } = options;
  if (!page.day || dealsByDate(page)) return { seed: day, day };
  return page.day === day ? firstDealOf(options) : undefined;
}

/** Undefined on a page that has no deal for today. */
export const todaysDealOf = (options: Options): DealRequest | undefined =>
  hasDaily(options.page) ? dealOfDay(options, options.today) : undefined;

/** Throws on a bad one. Null for one that is not given. */
export function parseWishes({ day, difficulty }: DealWishes): DealWishes {
  return {
    day: checkDay('day', optionText('day', day)) || null,
    difficulty: optionText('difficulty', difficulty) ? parseDifficulty(difficulty) : null,
  };
}

/** The date that a seed is, or that a search for a winnable deal may have begun at. */
export function dateBehind(seed: string): string | undefined {
  const date = /^(.{10})(-\d+)?$/.exec(seed)?.[1];
  return isDay(date) ? date : undefined;
}

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly slots: SavedSlots;
}

/** The day whose daily deal has a game's cards, however the game came here. */
export function dayOfCards(
  { variant, options, slots }: Dependencies,
  { seed, deal, rules }: CardGame,
): string | null {
  const { page, today } = options;
  const { solver } = variant;
  const isDealOf = (other: string) => variant.dealFromSeed(other, rules) === deal;
  // Only for the rare game that might be a winnable daily and does not say so. It takes milliseconds.
  const isWinnableDealOf = (day: string) =>
    !variant.seeksSlowly && isDealOf(runAtOnce(solver.firstWinnableSeed(day, rules)));

  if (page.day && !dealsByDate(page) && isPagesDeal(variant, page, rules, deal)) return page.day;
  const date = dateBehind(seed ?? '');
  if (date && (seed === date || isWinnableDealOf(date))) return date;
  if (!seed && (isDealOf(today) || (dealsByDate(page) && page.winnable && isWinnableDealOf(today))))
    return today;
  return (
    slots.all.find(({ round: { record } }) => record.day && record.deal === deal)?.round.record.day ?? null
  );
}

function isPagesDeal(variant: Variant, { seed, deal }: OptionValues, rules: object, cards: string): boolean {
  try {
    return variant.start({ ...rules, seed, deal }).deal === cards;
  } catch {
    // The page has heard of its bad deal from the dealer.
    return false;
  }
}

/** Whether a round has the cards that the page asks for. */
export function isFirstDeal(
  { variant, options }: Omit<Dependencies, 'slots'>,
  { game, day }: Attempt,
): boolean {
  const { page, today } = options;
  if (dealsByDate(page)) return day === (page.day || today);
  const isSought = !!page.seed && !page.deal && /^-\d+$/.test(game.seed?.replace(page.seed, '') ?? '');
  return isSought || (!!(page.seed || page.deal) && isPagesDeal(variant, page, game.rules, game.deal));
}
