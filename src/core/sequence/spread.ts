// A position as the solver is told of it, whatever the shape of its tableau.
import type { Card } from '../cards.js';
import type { Talon } from './moves.js';

export interface Heap {
  /** Its name in a move. */
  readonly id: string;
  /** The top card last. */
  readonly cards: readonly Card[];
  /** The heaps, by index, that must be empty before this one can be played from. */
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

/** The spread with other cards in the places of those not yet seen. */
export function withUnseen(spread: Spread, cards: readonly Card[]): Spread {
  const rest = [...cards];
  const heaps = spread.heaps.map((heap) =>
    heap.isFaceDown ? { ...heap, cards: rest.splice(0, heap.cards.length) } : heap,
  );
  return { ...spread, heaps, stock: rest };
}
