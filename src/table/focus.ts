// Where the keyboard's focus goes. It rests on a card that can be reached, or on a pile without one.
import { isSameSpot, type Effect, type Spot } from '../core/piles.js';
import type { Table } from './table.js';

/** The pile that is fewest steps from another in `order` and is not idle. Of two, the later. */
function nearestPile(table: Table, order: readonly string[], from: string): string {
  const start = order.indexOf(from);
  const stepsTo = (pile: string) => Math.abs(order.indexOf(pile) - start - 0.1);
  const stops = order.filter((pile) => !table.pile(pile)!.isIdle);
  return stops.sort((a, b) => stepsTo(a) - stepsTo(b))[0] ?? order[0];
}

/** The spot itself while the focus can rest there; otherwise the top of its pile, or of one nearby. */
export function nearest(table: Table, order: readonly string[], spot: Spot): Spot {
  if (table.isReachable(spot)) return spot;
  const top = table.topOf(nearestPile(table, order, spot.pile));
  return isSameSpot(top, spot) ? spot : top;
}

/** The card before or after a spot in its pile, stopping at the last that can be reached. */
export function along(table: Table, spot: Spot, step: 1 | -1): Spot {
  const next = spot.index === undefined ? table.topOf(spot.pile) : { ...spot, index: spot.index + step };
  return table.isReachable(next) ? next : spot;
}

/** The top of the pile before or after a spot's, going round at the ends. */
export function across(table: Table, order: readonly string[], spot: Spot, step: 1 | -1): Spot {
  const stops = order.filter((pile) => pile === spot.pile || !table.pile(pile)!.isIdle);
  return table.topOf(stops.at((stops.indexOf(spot.pile) + step) % stops.length)!);
}

/** Goes back with the cards when the move that brought them is undone. */
export function afterUndo(spot: Spot, { moved, destination }: Effect): Spot {
  if (moved[0]?.to.pile !== spot.pile || destination === 'stock') return spot;
  return moved.find(({ to }) => isSameSpot(to, spot))?.from ?? { pile: moved[0].from.pile };
}
