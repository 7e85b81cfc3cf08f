// The functions for share links that each game's engine exports.
import { optionText } from './choices.js';
import { checkDay } from './day.js';
import { checkGame, copyOfRules, type Engine } from './engine.js';
import { badOption } from './errors.js';
import type { CardGame } from './game.js';
import { limitText } from './limits.js';
import { linkInAddress, linkTo, readLink } from './link.js';

/** What a share link holds. */
export interface LinkedDeal<Rules> {
  /** Null for an exact deal. */
  seed: string | null;
  deal: string;
  rules: Rules;
  /** The date of a daily deal, when the seed is not that date itself. */
  day: string | null;
}

export interface LinkCalls<Game extends CardGame> {
  /**
   * Encodes a game's deal and rules as a value for the host page's `url-param`. With `day`, the link marks
   * the deal as that day's daily deal.
   */
  readonly encodeLink: (game: Game, options?: { day?: string | null }) => string;
  /** Reads a value from `encodeLink`, or a whole URL that contains such a value. */
  readonly decodeLink: (link: string) => LinkedDeal<Game['rules']>;
}

export const linkCalls = <Game extends CardGame>(engine: Engine<Game>): LinkCalls<Game> => ({
  encodeLink: (game, { day } = {}) =>
    linkTo(engine, checkGame(engine, game), checkDay('day', optionText('day', day))),

  decodeLink(link) {
    if (typeof link !== 'string') throw badOption('the link', 'a text', link);
    limitText('the link', link);
    const { game, day } = readLink(engine, linkInAddress(link.trim(), engine.name) ?? link.trim());
    return { seed: game.seed, deal: game.deal, rules: copyOfRules(game.rules), day };
  },
});
