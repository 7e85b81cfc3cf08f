// A search with no cuts, over the engine's own moves, to check the clever ones against.
import { applyMove, legalMoves } from '../../../src/games/spider/engine/moves.js';

export const columnTexts = ({ tableau }) => tableau.map(({ down, up }) => `${down.join('')}/${up.join('')}`);

/** Every position that can be reached, or else the fewest moves to a goal. Null when there are too many. */
export function searchPlainly(start, isGoal, mostPositions) {
  const keyOf = (position) => `${position.stock.length} ${columnTexts(position)}`;
  const reached = new Map([[keyOf(start), { position: start, distance: 0 }]]);
  for (const { position, distance } of reached.values()) {
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      if (isGoal(next)) return { distance: distance + 1 };
      const key = keyOf(next);
      if (!reached.has(key)) reached.set(key, { position: next, distance: distance + 1 });
    }
    if (reached.size > mostPositions) return null;
  }
  return { positions: [...reached.values()].map(({ position }) => position) };
}
