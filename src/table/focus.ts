// Moves the keyboard focus. The focus rests on a reachable card, or on the pile itself if it has no such
// card.
import { isSameSpot, type Effect, type Spot } from '../core/piles.js';
import type { Table } from './table.js';

/** The pile that is nearest to `from` in `order` and is not idle. In a tie, the later pile wins. */
function nearestPile(table: Table, order: readonly string[], from: string): string {
  const start = order.indexOf(from);
  const stepsTo = (pile: string) => Math.abs(order.indexOf(pile) - start - 0.1);
  const stops = order.filter((pile) => !table.pile(pile)!.isIdle);
  return stops.sort((a, b) => stepsTo(a) - stepsTo(b))[0] ?? order[0];
}

/**
 * Returns the spot if the focus can rest there. Otherwise returns the top of its pile, or of a nearby pile.
 */
export function nearest(table: Table, order: readonly string[], spot: Spot): Spot {
  if (table.isReachable(spot)) return spot;
  const top = table.topOf(nearestPile(table, order, spot.pile));
  return isSameSpot(top, spot) ? spot : top;
}

/** The previous or next card in the same pile. The focus stays where it is if that card is not reachable. */
export function along(table: Table, spot: Spot, step: 1 | -1): Spot {
  const next = spot.index === undefined ? table.topOf(spot.pile) : { ...spot, index: spot.index + step };
  return table.isReachable(next) ? next : spot;
}

/** The top of the previous or next pile. It wraps around at the ends. */
export function across(table: Table, order: readonly string[], spot: Spot, step: 1 | -1): Spot {
  const stops = order.filter((pile) => pile === spot.pile || !table.pile(pile)!.isIdle);
  return table.topOf(stops.at((stops.indexOf(spot.pile) + step) % stops.length)!);
}

/** When a move is undone, the focus follows the cards back to where they came from. */
export function afterUndo(spot: Spot, { moved, destination }: Effect): Spot {
  if (moved[0]?.to.pile !== spot.pile || destination === 'stock') return spot;
  return moved.find(({ to }) => isSameSpot(to, spot))?.from ?? { pile: moved[0].from.pile };
}
