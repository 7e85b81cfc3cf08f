import { applyMove, legalRemovals, turnOfStock } from './moves.js';
import { unseenCards, type Position } from './position.js';
import type { Rules } from './rules.js';

/**
 * Whether no card can be removed, however far the stock is turned. False while the stock has unseen cards.
 */
export function isDeadEnd(start: Position, rules: Rules): boolean {
  if (unseenCards(start).length) return false;
  // If nothing is removed, all later passes repeat the next pass.
  for (let position = start; position.pass <= start.pass + 1;) {
    if (legalRemovals(position).length) return false;
    const turn = turnOfStock(position, rules);
    if (!turn) break;
    position = applyMove(position, turn);
  }
  return true;
}
