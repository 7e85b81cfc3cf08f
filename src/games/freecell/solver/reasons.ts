import type { Card } from '../../../core/cards.js';
import { isProgress } from '../engine/dead-end.js';
import { applyMove, cardsMoved, type Move } from '../engine/moves.js';
import { cardsIn, isCell, isColumn, isFoundation, type PileId, type Position } from '../engine/position.js';

export type HintReason = 'foundation' | 'make-way' | 'empty-column' | 'free-cell' | 'build' | 'unwinnable';

export interface Explanation {
  readonly reason: HintReason;
  /** With `make-way`, the card that the move is for. */
  readonly card?: Card;
}

const builds = (position: Position, { to }: Move) => isColumn(to) && cardsIn(position, to).length > 0;

/**
 * Why cards are being moved off a column. The aim is to empty it, or to help a card: the first card that is
 * put on the column, or that leaves it for a foundation or another card. Undefined if `moves` show no aim.
 */
function aimOf(column: PileId, position: Position, moves: readonly Move[]): Explanation | undefined {
  for (const move of moves) {
    if (!cardsIn(position, column).length) break;
    const isPlaced = isFoundation(move.to) || builds(position, move);
    if (move.to === column || (move.from === column && isPlaced)) {
      return { reason: 'make-way', card: cardsMoved(position, move)[0] };
    }
    position = applyMove(position, move);
  }
  return cardsIn(position, column).length ? undefined : { reason: 'empty-column' };
}

/** Why the first move of a line is made. */
export function explain(position: Position, [move, ...later]: readonly Move[]): Explanation {
  if (isFoundation(move.to)) return { reason: 'foundation' };
  if (isCell(move.from)) return { reason: 'free-cell' };

  const after = applyMove(position, move);
  // Building a card in order is reason enough, unless the very next move gives a better reason.
  if (builds(position, move) && isProgress(position, move)) {
    return aimOf(move.from, after, later.slice(0, 1)) ?? { reason: 'build' };
  }
  const aim = aimOf(move.from, after, later);
  const isOwnReturn = !!aim?.card && cardsMoved(position, move).includes(aim.card);
  return aim && !isOwnReturn ? aim : { reason: 'make-way', card: cardsIn(after, move.from).at(-1) };
}
