import { optionText } from '../../core/choices.js';
import { checkDay } from '../../core/day.js';
import { parseDifficulty, type Difficulty } from '../../core/difficulty.js';
import { rulesKey, type DealOptions } from '../../core/engine.js';
import { isChallenge, parseChallenge, type ChallengeOptions } from '../../core/goal.js';
import { readLink, type PlayedGame } from '../../core/link.js';
import { dailyDeal, dateOfSeed, passedDateOfSeed } from '../daily.js';
import type { Model } from '../model.js';

/** The options that `newGame` takes in addition to those of a game's engine. */
export interface NewGameOptions extends ChallengeOptions {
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
  /** Let the solver choose the goal and the move limit, unless the request has its own. */
  readonly findsChallenge?: boolean;
  /** The goal comes from the page's attributes. If it does not suit the deal, it is reported and left out. */
  readonly isPagesGoal?: boolean;
  readonly rival?: PlayedGame | null;
}

/** Throws on a bad option. An option that is left out gets its default. */
export function parseNewGameOptions(options: NewGameOptions): NewGameOptions {
  const { day, difficulty } = options;
  return {
    ...parseChallenge(options),
    day: checkDay('day', optionText('day', day)) || null,
    difficulty: optionText('difficulty', difficulty) ? parseDifficulty(difficulty) : null,
  };
}

/**
 * The exact game of a share link, under its own rules unless the page has locked them. Where each day has a
 * challenge, a plain link to a day leads to that challenge. Throws on a bad link.
 */
export function requestOfLink(
  { variant, options }: Pick<Model, 'variant' | 'options'>,
  link: string,
): DealRequest {
  const { game, day, challenge, played } = readLink(variant, link);
  const { page, lockedRules } = options;
  const { rules, seed, deal } = variant.start({
    ...game.rules,
    ...lockedRules,
    seed: game.seed,
    deal: game.deal,
  });
  const cards = { ...rules, seed, deal, day };
  // Under other rules, the goal may be out of reach and the two games cannot be compared.
  const hasOwnRules = rulesKey(rules) === rulesKey(game.rules);
  const rival = hasOwnRules && played?.game.moveCount ? played : null;

  if (hasOwnRules && isChallenge(challenge)) {
    // Where a day is completed by winning its deal, meeting a goal must not complete it.
    const isDaily = page.dailyMode === 'challenge' || isChallenge(page);
    return { ...cards, ...challenge, rival, day: isDaily ? day : null };
  }
  const date = day ?? (seed === passedDateOfSeed(seed) ? seed : null);
  const daily = date && date === dateOfSeed(seed) ? dailyDeal(options, date) : undefined;
  return daily?.findsChallenge && !rival ? { ...rules, ...daily } : { ...cards, rival };
}
