import { illegalMove, quote } from '../../../core/errors.js';
import { formatMove, parseMove, refusalOf, type Move, type Refusal } from './moves.js';
import { columnAt, COLUMNS, isWon, type Position } from './position.js';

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
export function parseLegalMove(text: unknown, position: Position, ordinal: number): Move {
  const move = parseMove(text);
  const illegal = (cause: string) => illegalMove(ordinal, move ? formatMove(move) : quote(text), cause);

  if (!move) throw illegal('a move reads like d, t2t5 or t1t10:3');
  if (isWon(position)) throw illegal('the game is won');
  const refusal = refusalOf(position, move);
  if (refusal) throw illegal(explain(refusal, position, move));
  return move;
}
