// A position as the solver sees it, whatever the shape of the tableau.
import type { Card } from '../../../core/cards.js';
import type { Talon } from './moves.js';

export interface Heap {
  /** The heap's name in move notation. */
  readonly id: string;
  /** The top card last. */
  readonly cards: readonly Card[];
  /** The indexes of the heaps that must be empty before a card can be played from this heap. */
  readonly covers: readonly number[];
  readonly isFaceDown: boolean;
}

export interface Spread extends Talon {
  readonly heaps: readonly Heap[];
  /** Whether king and ace are neighbours. */
  readonly wraps: boolean;
}

export const moveFrom = ({ id }: Heap): string => `${id}w`;

export const unseenCards = ({ heaps, stock }: Spread): Card[] =>
  heaps.flatMap(({ cards, isFaceDown }) => (isFaceDown ? cards : [])).concat(stock);

/** A copy of the spread in which `cards` replace the unseen cards. */
export function withUnseen(spread: Spread, cards: readonly Card[]): Spread {
  const rest = [...cards];
  const heaps = spread.heaps.map((heap) =>
    heap.isFaceDown ? { ...heap, cards: rest.splice(0, heap.cards.length) } : heap,
  );
  return { ...spread, heaps, stock: rest };
}
