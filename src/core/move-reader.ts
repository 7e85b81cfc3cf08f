// Reading a move as a person may have typed it, and refusing it with its cause.
import { illegalMove, quote } from './errors.js';
import { wordsOf } from './notation.js';

const LONGEST_MOVE_TEXT = 100;

/** In lower case and without spaces. Empty for what cannot be a move. */
export const moveWordOf = (text: unknown): string =>
  typeof text === 'string' && text.length <= LONGEST_MOVE_TEXT ? wordsOf(text).join('').toLowerCase() : '';

export interface Notation<Move> {
  readonly parseMove: (text: unknown) => Move | null;
  readonly formatMove: (move: Move) => string;
  /** Such as `d or t3w`. */
  readonly examples: string;
}

/** Reads the move that would be number `ordinal` of a game, and throws if `faultOf` finds fault with it. */
export function readLegalMove<Move>(
  { parseMove, formatMove, examples }: Notation<Move>,
  text: unknown,
  ordinal: number,
  faultOf: (move: Move) => string | null,
): Move {
  const move = parseMove(text);
  if (!move) throw illegalMove(ordinal, quote(text), `a move reads like ${examples}`);
  const fault = faultOf(move);
  if (fault) throw illegalMove(ordinal, formatMove(move), fault);
  return move;
}
