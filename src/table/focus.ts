// Where the keyboard's focus goes. It rests on a card that can be picked up, or on a pile without one.
import { isSameSpot, type Effect, type Spot } from '../core/piles.js';
import type { Table } from './table.js';

/** The spot itself while the focus can rest there; otherwise the top of its pile. */
export function nearest(table: Table, spot: Spot): Spot {
  if (table.runAt(spot).length) return spot;
  const top = table.topOf((table.pile(spot.pile) ?? table.piles[0]).id);
  return isSameSpot(top, spot) ? spot : top;
}

/** The card before or after a spot in its pile, stopping at the last that can be picked up. */
export function along(table: Table, spot: Spot, step: 1 | -1): Spot {
  const next = spot.index === undefined ? table.topOf(spot.pile) : { ...spot, index: spot.index + step };
  return table.runAt(next).length ? next : spot;
}

/** The top of the pile before or after a spot's, going round at the ends. */
export const across = (table: Table, order: readonly string[], spot: Spot, step: 1 | -1): Spot =>
  table.topOf(order.at((order.indexOf(spot.pile) + step) % order.length)!);

/** Goes back with the cards when the move that brought them is undone. */
export function afterUndo(spot: Spot, { moved, destination }: Effect): Spot {
  if (moved[0]?.to.pile !== spot.pile || destination === 'stock') return spot;
  return moved.find(({ to }) => isSameSpot(to, spot))?.from ?? { pile: moved[0].from.pile };
}
