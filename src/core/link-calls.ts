// The functions for share links that each game's engine exports.
import { optionText } from './choices.js';
import { checkDay } from './day.js';
import { checkGame, copyOfRules, type Engine } from './engine.js';
import { badOption, needObject } from './errors.js';
import type { CardGame } from './game.js';
import { checkChallenge } from './goal-status.js';
import { isChallenge, type ChallengeOptions } from './goal.js';
import { checkElapsed, limitText } from './limits.js';
import { linkInAddress, linkTo, readLink } from './link.js';

/** What a share link holds. */
export interface LinkedDeal<Rules> {
  /** Null for an exact deal. */
  seed: string | null;
  deal: string;
  rules: Rules;
  /** The date of a daily deal. A link with no goal and no moves leaves it out when the seed is that date. */
  day: string | null;
  /** Only the link of a challenge has `goal` and `maxMoves`. */
  goal?: string;
  maxMoves?: number | null;
  /** Only a link that was made with `moves: true` has the sender's moves and time. */
  moves?: string[];
  /** The time that the sender reports. It cannot be checked. */
  elapsedMs?: number;
}

export interface LinkOptions extends ChallengeOptions {
  /** Marks the deal as this day's daily deal. */
  readonly day?: string | null;
  /** Adds the game's moves and `elapsedMs`, for a friend to beat. */
  readonly moves?: boolean | null;
  readonly elapsedMs?: number | null;
}

export interface LinkCalls<Game extends CardGame> {
  /** Encodes a game's deal and rules as a value for the host page's `url-param`. */
  readonly encodeLink: (game: Game, options?: LinkOptions) => string;
  /** Reads a value from `encodeLink`, or a whole URL that contains such a value. */
  readonly decodeLink: (link: string) => LinkedDeal<Game['rules']>;
}

export function wantsMoves(options: Pick<LinkOptions, 'moves'>): boolean {
  needObject('options', options);
  const moves = options.moves ?? false;
  if (typeof moves !== 'boolean') throw badOption('moves', 'true or false', moves);
  return moves;
}

export const linkCalls = <Game extends CardGame>(engine: Engine<Game>): LinkCalls<Game> => ({
  encodeLink(game, options = {}) {
    const elapsedMs = wantsMoves(options) ? checkElapsed(options.elapsedMs ?? 0) : undefined;
    const challenge = checkChallenge(engine, checkGame(engine, game), options);
    return linkTo(engine, game, checkDay('day', optionText('day', options.day)), { challenge, elapsedMs });
  },

  decodeLink(link) {
    if (typeof link !== 'string') throw badOption('the link', 'a text', link);
    limitText('the link', link);
    const value = linkInAddress(link.trim(), engine.name) ?? link.trim();
    const { game, day, challenge, played } = readLink(engine, value);
    return {
      seed: game.seed,
      deal: game.deal,
      rules: copyOfRules(game.rules),
      day,
      ...(isChallenge(challenge) && challenge),
      ...(played && { moves: [...played.game.moves], elapsedMs: played.elapsedMs }),
    };
  },
});
