// Reads a move as a person may have typed it, and says why an illegal move is refused.
import { illegalMove, quote } from './errors.js';
import { wordsOf } from './notation.js';

const LONGEST_MOVE_TEXT = 100;

/** The text in lower case and without spaces. Empty if the value cannot be a move. */
export const moveWordOf = (text: unknown): string =>
  typeof text === 'string' && text.length <= LONGEST_MOVE_TEXT ? wordsOf(text).join('').toLowerCase() : '';

export interface Notation<Move> {
  readonly parseMove: (text: unknown) => Move | null;
  readonly formatMove: (move: Move) => string;
  /** Example moves for error messages, such as `d or t3w`. */
  readonly examples: string;
}

/**
 * Parses move number `ordinal` of a game. Throws if it cannot be parsed, or if `faultOf` returns a reason.
 */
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
