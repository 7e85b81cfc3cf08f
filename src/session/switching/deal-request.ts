import { optionText } from '../../core/choices.js';
import { checkDay } from '../../core/day.js';
import { parseDifficulty, type Difficulty } from '../../core/difficulty.js';
import type { DealOptions } from '../../core/engine.js';
import { readLink } from '../../core/link.js';
import type { Model } from '../model.js';

/** The options that `newGame` takes in addition to those of a game's engine. */
export interface NewGameOptions {
  /** A date, `YYYY-MM-DD`. Alone, it deals that day's daily. With a `seed` or a `deal`, it marks them as that day's. */
  readonly day?: string | null;
  readonly difficulty?: Difficulty | null;
}

/** What to deal. It may also hold rules, which then replace those in force. */
export interface DealRequest extends DealOptions, NewGameOptions {
  readonly setupMoves?: string;
  /** Search for a winnable deal even if the `winnable` option is off. */
  readonly mustBeWinnable?: boolean;
  /** Do not count the game as a daily deal, even if its seed is a date. */
  readonly isNeverDaily?: boolean;
}

/** Throws on a bad option. An option that is left out becomes null. */
export function parseNewGameOptions({ day, difficulty }: NewGameOptions): NewGameOptions {
  return {
    day: checkDay('day', optionText('day', day)) || null,
    difficulty: optionText('difficulty', difficulty) ? parseDifficulty(difficulty) : null,
  };
}

/** The exact cards of a share link, under its own rules unless the page has locked them. Throws on a bad link. */
export function requestOfLink(
  { variant, options }: Pick<Model, 'variant' | 'options'>,
  link: string,
): DealRequest {
  const { game, day } = readLink(variant, link);
  const { rules, seed, deal } = variant.start({
    ...game.rules,
    ...options.lockedRules,
    seed: game.seed,
    deal: game.deal,
  });
  return { ...rules, seed, deal, day };
}
