import { isSpareSlot } from '../slot-ids.js';
import { byContents } from './canonical.js';
import { holds, spareFor, unfinishedIn, type SavedSlot } from './format.js';

export const SLOTS_KEPT = 60;

export const latestFirst = (a: SavedSlot, b: SavedSlot): number =>
  b.stamp - a.stamp ||
  b.revision - a.revision ||
  b.round.record.elapsedMs - a.round.record.elapsedMs ||
  byContents(b, a);

const firstOfEach = (slots: readonly SavedSlot[]) =>
  slots.filter(({ id }, index) => slots.findIndex((other) => other.id === id) === index);

/**
 * The latest version of each table, whatever their order. A game that has lost its table to another
 * device's gets a spare one, for as long as it is open and has not gone on elsewhere.
 */
export function mergedSlots(
  versions: readonly SavedSlot[],
  isOpen: (attemptId: string) => boolean,
): SavedSlot[] {
  const sorted = [...versions].sort(latestFirst);
  const winners = firstOfEach(sorted);
  const spares = sorted
    .filter((slot) => !winners.includes(slot))
    .flatMap((loser) => unfinishedIn(loser).map((attempt) => spareFor(loser, attempt)));
  const slots = firstOfEach([...winners, ...spares].sort(latestFirst));

  const hasGoneOn = (attemptId: string, { stamp }: SavedSlot) =>
    slots.some((other) => !isSpareSlot(other.id) && other.stamp >= stamp && holds(other, attemptId));
  const isNeeded = (spare: SavedSlot) =>
    unfinishedIn(spare).some(({ record: { id } }) => isOpen(id) && !hasGoneOn(id, spare));
  return slots.filter((slot) => !isSpareSlot(slot.id) || isNeeded(slot)).slice(0, SLOTS_KEPT);
}
