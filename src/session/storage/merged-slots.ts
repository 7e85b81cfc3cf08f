// Which version of a slot wins when tabs or devices disagree, and which slots are kept.
import { isSpareSlot, spareSlotId } from '../slot-ids.js';
import { byContents } from './canonical.js';
import { hasUnfinished, holds, inProgressIn, unfinishedIn } from './format.js';
import type { SavedAttempt, SavedSlot } from './format.js';
import type { SavedResults } from './saved-results.js';

export const MAX_SLOTS = 60;
/** Only games of thousands of moves come near this. */
const MAX_CHARACTERS = 1_000_000;

type Outcomes = Pick<SavedResults, 'resultOf'>;

const latestFirst = (a: SavedSlot, b: SavedSlot): number =>
  b.stamp - a.stamp ||
  b.revision - a.revision ||
  b.round.record.elapsedMs - a.round.record.elapsedMs ||
  byContents(b, a);

/** Whether an attempt is an unfinished copy of a game that has been won elsewhere. */
export const isStale = ({ isReplay, record }: SavedAttempt, outcomes: Outcomes): boolean =>
  !isReplay && outcomes.resultOf(record.id) === 'won';

function holdsStaleGame(slot: SavedSlot, outcomes: Outcomes): boolean {
  const [attempt] = slot.round.stage === 'won' ? [] : inProgressIn(slot);
  return !!attempt && isStale(attempt, outcomes);
}

/** The later version wins, except that a win beats an unfinished copy of the same game. */
const compareVersions = (a: SavedSlot, b: SavedSlot, outcomes: Outcomes): number =>
  Number(holdsStaleGame(a, outcomes)) - Number(holdsStaleGame(b, outcomes)) || latestFirst(a, b);

/** The version to keep when this tab saves. If the stored one wins, it still gets this tab's longer time. */
export function winningVersion(stored: SavedSlot | undefined, own: SavedSlot, outcomes: Outcomes): SavedSlot {
  if (!stored || compareVersions(own, stored, outcomes) < 0) return own;
  const { round } = stored;
  const { id, elapsedMs } = own.round.record;
  const isClockBehind = round.record.id === id && round.stage !== 'won' && round.record.elapsedMs < elapsedMs;
  return isClockBehind ? { ...stored, round: { ...round, record: { ...round.record, elapsedMs } } } : stored;
}

/** A spare slot for each unfinished game that only the losing version of a slot has. */
export const sparesFor = (loser: SavedSlot, winner: SavedSlot): SavedSlot[] =>
  unfinishedIn(loser)
    .filter(({ record }) => !holds(winner, record.id))
    .map((round) => ({ ...loser, id: spareSlotId(round.record.id), round, displaced: [] }));

const firstOfEach = (slots: readonly SavedSlot[]) =>
  slots.filter(({ id }, index) => slots.findIndex((other) => other.id === id) === index);

/**
 * The winning version of each slot, latest first. An unfinished game in a losing version gets a spare slot,
 * for as long as the game is open and has not been continued in another slot.
 */
export function mergedSlots(versions: readonly SavedSlot[], outcomes: Outcomes): SavedSlot[] {
  const sorted = [...versions].sort((a, b) => compareVersions(a, b, outcomes));
  const winners = firstOfEach(sorted);
  const spares = sorted.flatMap((slot) =>
    sparesFor(
      slot,
      winners.find(({ id }) => id === slot.id)!,
    ),
  );
  const slots = firstOfEach([...winners, ...spares].sort(latestFirst));

  const isContinued = (attemptId: string, { stamp }: SavedSlot) =>
    slots.some((other) => !isSpareSlot(other.id) && other.stamp >= stamp && holds(other, attemptId));
  const isNeeded = (spare: SavedSlot) =>
    unfinishedIn(spare).some(
      ({ record: { id } }) => outcomes.resultOf(id) === 'open' && !isContinued(id, spare),
    );
  return slots.filter((slot) => !isSpareSlot(slot.id) || !hasUnfinished(slot) || isNeeded(slot));
}

const sizes = new WeakMap<SavedSlot, number>();

function sizeOf(slot: SavedSlot): number {
  if (!sizes.has(slot)) sizes.set(slot, JSON.stringify(slot).length + 1);
  return sizes.get(slot)!;
}

/** The slots that fit within the limits, out of a list with the latest first. Finished games are dropped first. */
export function keptSlots(slots: readonly SavedSlot[], room = MAX_CHARACTERS): SavedSlot[] {
  let characters = 0;
  const kept = [...slots.filter(hasUnfinished), ...slots.filter((slot) => !hasUnfinished(slot))]
    .slice(0, MAX_SLOTS)
    .filter((slot) => (characters += sizeOf(slot)) <= Math.min(room, MAX_CHARACTERS));
  return slots.filter((slot) => kept.includes(slot));
}
