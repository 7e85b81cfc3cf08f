import { SUITS } from './cards.js';
import { KlondikeError, quote } from './errors.js';
import { limitMoves, limitText } from './limits.js';

const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/** Normalising a run of accents takes time by the square of its length. No script has one this long. */
const HEAP_OF_ACCENTS = /\p{Grapheme_Extend}{256}/gu;

export const withHeapsParted = (text: string) => text.replace(HEAP_OF_ACCENTS, '$& ');

/** The upper-case words of a deal or a list of moves, however a person typed or pasted it. */
export function wordsOf(text: string): string[] {
  return withHeapsParted(text)
    .replace(/[♠-♧][\ufe0e\ufe0f]?/g, (sign) => SUITS[SUIT_SIGNS.indexOf(sign[0]) % 4])
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;"'[\]\u200b]+/)
    .filter(Boolean);
}

/** The items of an array, or of one text, of moves. Each is checked when it is played. */
export function splitMoves(moves: unknown): readonly unknown[] {
  if (typeof moves === 'string') limitText('the list of moves', moves);
  const list = typeof moves === 'string' ? wordsOf(moves.replace(/\s?:\s?/g, ':')) : moves;
  if (!Array.isArray(list)) {
    throw new KlondikeError('bad-record', `moves must be a list or a text, not ${quote(moves)}`);
  }
  limitMoves(list.length);
  return list;
}
