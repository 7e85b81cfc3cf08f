import { applyMove, legalRemovals, turnOfStock } from './moves.js';
import { unseenCards, type Position } from './position.js';
import type { Rules } from './rules.js';

/** Whether no removal can be reached, however the stock is turned. False while some of it is unseen. */
export function isDeadEnd(start: Position, rules: Rules): boolean {
  if (unseenCards(start).length) return false;
  // With nothing removed, the passes after the next repeat it.
  for (let position = start; position.pass <= start.pass + 1;) {
    if (legalRemovals(position).length) return false;
    const turn = turnOfStock(position, rules);
    if (!turn) break;
    position = applyMove(position, turn);
  }
  return true;
}
