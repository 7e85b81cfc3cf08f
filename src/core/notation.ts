import { SUITS } from './cards.js';
import { KlondikeError, quote } from './errors.js';
import { limitMoves, limitText } from './limits.js';

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/**
 * Normalising a run of combining accents takes quadratic time, so long runs are broken up first. No real
 * language has a run this long.
 */
const LONG_ACCENT_RUN = /\p{Grapheme_Extend}{256}/gu;

export const breakAccentRuns = (text: string) => text.replace(LONG_ACCENT_RUN, '$& ');

/** The text in upper case, with letters for suit signs and with plain forms of wide or styled characters. */
export const plainText = (text: string): string =>
  breakAccentRuns(text)
    .replace(/[♠-♧][\ufe0e\ufe0f]?/g, (sign) => SUITS[SUIT_SIGNS.indexOf(sign[0]) % 4])
    .normalize('NFKC')
    .toUpperCase();

/** The upper-case words of a deal or a list of moves, however a person typed or pasted it. */
export const wordsOf = (text: string): string[] =>
  plainText(text)
    .split(/[\s,;"'[\]\u200b]+/)
    .filter(Boolean);

/**
 * Splits an array or a text into moves. Only the length is checked here: each move is checked when it is
 * played.
 */
export function splitMoves(moves: unknown): readonly unknown[] {
  if (typeof moves === 'string') limitText('the list of moves', moves);
  const list = typeof moves === 'string' ? wordsOf(moves.replace(/\s?:\s?/g, ':')) : moves;
  if (!Array.isArray(list)) {
    throw new KlondikeError('bad-record', `moves must be a list or a text, not ${quote(moves)}`);
  }
  limitMoves(list.length);
  return list;
}
