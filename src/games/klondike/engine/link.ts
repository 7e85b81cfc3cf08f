import { optionText } from '../../../core/choices.js';
import { checkDay } from '../../../core/day.js';
import { copyOfRules } from '../../../core/engine.js';
import { badOption } from '../../../core/errors.js';
import { limitText } from '../../../core/limits.js';
import { linkInAddress, linkTo, readLink } from '../../../core/link.js';
import { checkGame } from '../../../core/solver.js';
import { engine, type Game } from './game.js';
import type { Rules } from './rules.js';

/** What a share link holds. */
export interface LinkedDeal {
  /** Null for an exact deal. */
  seed: string | null;
  deal: string;
  rules: Rules;
  /** The date, where the link marks a daily deal whose seed is another. */
  day: string | null;
}

/** A game's deal and rules, as the value for the page's `url-param`. With `day`, it is that day's daily. */
export const encodeLink = (game: Game, { day }: { day?: string | null } = {}): string =>
  linkTo(engine, checkGame(game), checkDay('day', optionText('day', day)));

/** Reads such a value, or a whole address that holds one. */
export function decodeLink(link: string): LinkedDeal {
  if (typeof link !== 'string') throw badOption('the link', 'a text', link);
  limitText('the link', link);
  const { game, day } = readLink(engine, linkInAddress(link.trim()) ?? link.trim());
  return { seed: game.seed, deal: game.deal, rules: copyOfRules(game.rules), day };
}
