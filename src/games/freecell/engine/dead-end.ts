import { applyMove, buildsOn, legalMoves, type Move } from './moves.js';
import { cardsIn, isFoundation, type Position } from './position.js';

const MAX_POSITIONS_SEARCHED = 32;

/**
 * Whether a move sends a card to a foundation, or lifts a card off a card that it does not build on. Any
 * other move can be reversed.
 */
export function isProgress(position: Position, { from, to, count }: Move): boolean {
  const cards = cardsIn(position, from);
  const base = cards.at(-count - 1);
  return isFoundation(to) || (!!base && !buildsOn(cards.at(-count)!, base));
}

/** Two positions with the same foundations share a key if they differ only in the order of their piles. */
const keyOf = ({ tableau }: Position): string =>
  tableau
    .map((cards) => cards.join(''))
    .sort()
    .join();

/**
 * Whether all the remaining moves, if any, only go round in circles. Returns false when that is not proved.
 */
export function isDeadEnd(start: Position): boolean {
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    const moves = legalMoves(position);
    if (moves.some((move) => isProgress(position, move))) return false;
    for (const move of moves) {
      const next = applyMove(position, move);
      reached.set(keyOf(next), next);
      if (reached.size > MAX_POSITIONS_SEARCHED) return false;
    }
  }
  return true;
}
