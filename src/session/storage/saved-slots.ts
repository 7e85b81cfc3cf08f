import { byContents } from './canonical.js';
import { latestFirst, mergedSlots, SLOTS_KEPT } from './merged-slots.js';
import { holds, isSavedSlot, spareFor, unfinishedIn, type SavedAttempt, type SavedSlot } from './format.js';
import type { Collection, StoredItems } from './stored-items.js';

const KIND = 'table.';
/** Only games of thousands of moves come near it. */
const MOST_CHARACTERS = 1_000_000;

const idOf = ({ record }: SavedAttempt) => record.id;

/** Of two versions of a table, the later. Only time is added to it: a clock that stops writes no moves. */
function later(stored: SavedSlot | undefined, own: SavedSlot): SavedSlot {
  if (!stored || latestFirst(own, stored) < 0) return own;
  const { round: attempt } = stored;
  const { elapsedMs } = own.round.record;
  const isClockBehind =
    idOf(attempt) === idOf(own.round) && attempt.stage !== 'won' && attempt.record.elapsedMs < elapsedMs;
  return isClockBehind
    ? { ...stored, round: { ...attempt, record: { ...attempt.record, elapsedMs } } }
    : stored;
}

/** One item for each table, so that tabs on different tables never write the same one. */
export class SavedSlots implements Collection {
  readonly #items: StoredItems;
  /** Whether a round has been counted as begun, and neither won nor lost. */
  readonly #isOpen: (attemptId: string) => boolean;
  readonly #unsaved = new Map<string, SavedSlot>();
  /** What was written from here, until another tab writes over it, perhaps without having seen it. */
  readonly #written = new Map<string, SavedSlot>();
  #changeCount = 0;
  #all: readonly SavedSlot[] | undefined;

  constructor(items: StoredItems, isOpen: (attemptId: string) => boolean) {
    this.#items = items;
    this.#isOpen = isOpen;
  }

  /** Latest first. Read again only when it is asked for after someone else has written. */
  get all(): readonly SavedSlot[] {
    if (!this.#all) {
      const stored = this.#items.namesFrom(KIND).map((name) => name.slice(KIND.length));
      const ids = new Set([...stored, ...this.#unsaved.keys()]);
      this.#all = [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.stamp - a.stamp);
    }
    return this.#all;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get changeCount(): number {
    return this.#changeCount;
  }

  /** The time, unless a device's clock has been set back. */
  nextStamp(id: string): number {
    return Math.max(Date.now(), ...[this.all[0], this.get(id)].map((slot) => (slot?.stamp ?? 0) + 1));
  }

  get(id: string): SavedSlot | undefined {
    const unsaved = this.#unsaved.get(id);
    return unsaved ? later(this.#read(id), unsaved) : this.#read(id);
  }

  /** The same as `all`, but includes what other tabs have written and not yet announced. */
  readAll(): readonly SavedSlot[] {
    this.#all = undefined;
    return this.all;
  }

  /** Keeps whichever is later, this version of a table or the one that is there, and gives it. */
  merge(own: SavedSlot): SavedSlot {
    const known = this.get(own.id);
    const kept = later(known, own);
    if (kept !== known) this.#put(kept);
    if (known) this.#rescueFrom(kept === own ? known : own, kept);
    this.flush();
    return kept;
  }

  /** Takes in another device's tables. */
  mergeAll(slots: readonly SavedSlot[], isOpen: (attemptId: string) => boolean): void {
    const merged = mergedSlots([...this.all, ...slots], isOpen);
    const isOutdated = (slot: SavedSlot) =>
      unfinishedIn(slot).length && !merged.some(({ id }) => id === slot.id);
    for (const { id } of this.all.filter(isOutdated)) this.#remove(id);
    for (const slot of merged) if (byContents(slot, this.get(slot.id) ?? {})) this.#put(slot);
    this.flush();
  }

  /** For a table that had the right shape, and did not replay. */
  setAside(id: string, cause: string): void {
    this.#unsaved.delete(id);
    this.#items.setAside(KIND + id, cause);
    this.#all = undefined;
  }

  isItemOf(id: string | undefined, name: string): boolean {
    return name === KIND + id;
  }

  notice(name: string | null): boolean {
    const isOurs = name?.startsWith(KIND) ?? true;
    if (!isOurs) return false;
    this.#all = undefined;
    for (const [id, own] of [...this.#written].filter(([id]) => !name || name === KIND + id)) {
      const stored = this.#read(id);
      if (stored === own) continue;
      this.#written.delete(id);
      if (stored) this.merge(own);
    }
    return true;
  }

  flush(): void {
    if (!this.hasUnsaved) return;
    // A table that is rescued on the way joins the end of the map, and is written too.
    for (const [id, own] of this.#items.isOpen ? this.#unsaved : []) {
      const stored = this.#read(id);
      const kept = later(stored, own);
      if (stored) this.#rescueFrom(kept === own ? stored : own, kept);
      if (kept !== stored && !this.#items.write(KIND + id, kept)) continue;
      this.#unsaved.delete(id);
      this.#written.set(id, kept);
    }
    this.#dropOldest();
  }

  dropUnsaved(): void {
    this.#unsaved.clear();
    this.#written.clear();
  }

  #read(id: string): SavedSlot | undefined {
    return this.#items.read<SavedSlot>(KIND + id, isSavedSlot);
  }

  #put(slot: SavedSlot): void {
    const others = this.all.filter(({ id }) => id !== slot.id);
    this.#unsaved.set(slot.id, slot);
    this.#changeCount++;
    this.#all = [slot, ...others].sort((a, b) => b.stamp - a.stamp);
  }

  /** Two tabs can each begin a game on one table, unaware of the other. The loser's gets a table of its own. */
  #rescueFrom(loser: SavedSlot, winner: SavedSlot): void {
    for (const attempt of unfinishedIn(loser)) {
      const attemptId = idOf(attempt);
      const isElsewhere = () => this.all.some((slot) => slot.id !== loser.id && holds(slot, attemptId));
      if (holds(winner, attemptId) || !this.#isOpen(attemptId) || isElsewhere()) continue;
      this.#put(spareFor(loser, attempt));
    }
  }

  #dropOldest(): void {
    let characters = 0;
    const surplus = this.all.filter(({ id }, index) => {
      characters += this.#items.sizeOf(KIND + id);
      return index >= SLOTS_KEPT || characters > MOST_CHARACTERS;
    });
    for (const { id } of surplus) this.#remove(id);
  }

  #remove(id: string): void {
    this.#unsaved.delete(id);
    this.#items.remove(KIND + id);
    this.#all = undefined;
    this.#changeCount++;
  }
}
