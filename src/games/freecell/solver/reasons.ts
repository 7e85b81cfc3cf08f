import type { Card } from '../../../core/cards.js';
import type { Move } from '../engine/moves.js';
import { cardsIn, isCell, isFoundation, type Position } from '../engine/position.js';

export type HintReason = 'foundation' | 'make-way' | 'empty-column' | 'free-cell' | 'build' | 'unwinnable';

export interface Explanation {
  readonly reason: HintReason;
  /** With `make-way`, the card that the move is for. */
  readonly card?: Card;
}

/** Why the first move of a line is made. */
export function explain(position: Position, [move]: readonly Move[]): Explanation {
  if (isFoundation(move.to)) return { reason: 'foundation' };
  if (isCell(move.from)) return { reason: 'free-cell' };
  const card = cardsIn(position, move.from).at(-move.count - 1);
  return card ? { reason: 'make-way', card } : { reason: 'empty-column' };
}
