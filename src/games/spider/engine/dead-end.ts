import { applyMove, legalMoves } from './moves.js';
import { hiddenCount, type Position } from './position.js';
import { isStandstill } from './standstill.js';

/** This is small because the search runs after every move and cannot pause. */
const MAX_MOVES_TRIED = 400;

/** Once the stock is empty, the order of the columns without face-down cards does not matter. */
const keyOf = ({ tableau }: Position): string =>
  tableau
    .map(({ down, up }, index) => (down.length ? index : '') + up.join(''))
    .sort()
    .join();

/**
 * Whether no series of legal moves leads to a deal, turns up a card or finishes a run. Returns false when
 * that is not proved. The search stops at the first card that is turned up, so it never depends on an unseen
 * card.
 */
export function isDeadEnd(start: Position): boolean {
  // While there is a stock, a deal can always be reached: an empty column blocks it only when the other
  // columns hold enough cards to fill that column.
  if (start.stock.length) return false;

  const hidden = hiddenCount(start);
  const reached = new Map([[keyOf(start), start]]);
  let movesTried = 0;
  for (const position of reached.values()) {
    if (isStandstill(position.tableau.map(({ up }) => up))) continue;
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      if (next.runs.length > start.runs.length || hiddenCount(next) < hidden) return false;
      if (++movesTried > MAX_MOVES_TRIED) return false;
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
