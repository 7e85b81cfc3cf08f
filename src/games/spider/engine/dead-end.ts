import { applyMove, legalMoves } from './moves.js';
import { hiddenCount, type Position } from './position.js';
import { isStandstill } from './standstill.js';

/** The search runs after every move and cannot pause. */
const MOST_MOVES_TRIED = 400;

/** With no stock left, columns that hide nothing can change places. */
const keyOf = ({ tableau }: Position): string =>
  tableau
    .map(({ down, up }, index) => (down.length ? index : '') + up.join(''))
    .sort()
    .join();

/**
 * Whether no series of legal moves deals, turns up a card or finishes a run. False when that is not
 * proved. The search ends at the first card turned up, so it depends on no face that is unseen.
 */
export function isDeadEnd(start: Position): boolean {
  // An empty column stops a deal only when the others hold enough cards to fill it.
  if (start.stock.length) return false;

  const hidden = hiddenCount(start);
  const reached = new Map([[keyOf(start), start]]);
  let movesTried = 0;
  for (const position of reached.values()) {
    if (isStandstill(position.tableau.map(({ up }) => up))) continue;
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      if (next.runs.length > start.runs.length || hiddenCount(next) < hidden) return false;
      if (++movesTried > MOST_MOVES_TRIED) return false;
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
