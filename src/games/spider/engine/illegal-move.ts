import { readLegalMove } from '../../../core/move-reader.js';
import { formatMove, parseMove, refusalOf, type Move, type Refusal } from './moves.js';
import { columnAt, COLUMNS, isWon, type Position } from './position.js';

const NOTATION = { parseMove, formatMove, examples: 'd, t2t5 or t1t10:3' };

function explain(refusal: Refusal, position: Position, { from, to, count }: Move): string {
  if (from === 's') {
    if (refusal === 'stock-empty') return 'the stock is empty';
    const gap = COLUMNS.find((pile) => !columnAt(position, pile).up.length);
    return `the stock deals only when every column has a card, and ${gap} is empty`;
  }
  const { up } = columnAt(position, from);
  switch (refusal) {
    case 'no-such-card':
      return `${from} has ${count > 1 ? `fewer than ${count} face-up cards` : 'no card'}`;
    case 'no-such-move':
      return `${up.at(-count)} is already on ${to}`;
    case 'not-a-run':
      return `${up.slice(-count).join(' ')} is not a descending run of one suit`;
    default:
      return `${up.at(-count)} does not go on ${columnAt(position, to).up.at(-1)}`;
  }
}

/** Parses move number `ordinal` of a game, and throws unless the move is legal. */
export const parseLegalMove = (text: unknown, position: Position, ordinal: number): Move =>
  readLegalMove(NOTATION, text, ordinal, (move) => {
    if (isWon(position)) return 'the game is won';
    const refusal = refusalOf(position, move);
    return refusal && explain(refusal, position, move);
  });
