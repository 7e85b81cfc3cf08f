import { byContents } from './canonical.js';
import { hasUnfinished, holds, isSavedSlot, unfinishedIn, type SavedSlot } from './format.js';
import { keptSlots, mergedSlots, sparesFor, winningVersion } from './merged-slots.js';
import type { SavedResults } from './saved-results.js';
import type { StoredItems } from './stored-items.js';

export const SLOT = 'table.';

/** The save slots. Each is a separate item, so tabs that play in different slots never write the same one. */
export class SavedSlots {
  /** How many unfinished games have been dropped because there were too many. */
  droppedCount = 0;

  readonly #items: StoredItems;
  readonly #results: SavedResults;
  /** What this tab last wrote. It is merged again if another tab overwrites it, perhaps without having seen it. */
  readonly #written = new Map<string, SavedSlot>();
  #all: readonly SavedSlot[] | undefined;

  constructor(items: StoredItems, results: SavedResults) {
    this.#items = items;
    this.#results = results;
  }

  /** Latest first. The list is cached until another tab announces a change. */
  get all(): readonly SavedSlot[] {
    return this.#all ?? this.readAll();
  }

  readAll(): readonly SavedSlot[] {
    const slots = this.#items.namesFrom(SLOT).flatMap((name) => this.get(name.slice(SLOT.length)) ?? []);
    this.#all = slots.sort((a, b) => b.stamp - a.stamp);
    return this.#all;
  }

  get(id: string): SavedSlot | undefined {
    return this.#items.read<SavedSlot>(SLOT + id, isSavedSlot);
  }

  /** The current time, or a later one if some device's clock is ahead. */
  nextStamp(id: string): number {
    return Math.max(Date.now(), ...[this.all[0], this.get(id)].map((slot) => (slot?.stamp ?? 0) + 1));
  }

  /** Saves this tab's version of a slot unless the stored version wins. Returns the winner. */
  merge(own: SavedSlot): SavedSlot {
    const stored = this.get(own.id);
    const winner = winningVersion(stored, own, this.#results);
    if (winner !== stored) this.#put(winner);
    if (stored) this.#rescueFrom(winner === own ? stored : own, winner);
    this.#dropSurplus();
    return winner;
  }

  /** What the slots would be after a merge with another device's. */
  merged(others: readonly SavedSlot[]): SavedSlot[] {
    return mergedSlots([...this.all, ...others], this.#results);
  }

  mergeAll(others: readonly SavedSlot[]): void {
    if (!others.length) return;
    const merged = this.merged(others);
    // A spare slot without any result is kept, because a reset of the statistics must not end its game.
    const isNeedless = (slot: SavedSlot) =>
      !merged.some(({ id }) => id === slot.id) &&
      unfinishedIn(slot).some(({ record }) => this.#results.resultOf(record.id));
    for (const { id } of this.all.filter(isNeedless)) this.#remove(id);
    for (const slot of keptSlots(merged)) if (byContents(slot, this.get(slot.id) ?? {})) this.#put(slot);
    this.#dropSurplus();
  }

  /** For a slot that has the right shape, but whose game cannot be replayed. */
  setAside(id: string, cause: string): void {
    this.#items.setAside(SLOT + id, cause);
    this.#written.delete(id);
    this.#all = undefined;
  }

  /** Another tab has written the slot with this id, or without an id may have written any. */
  refresh(changedId?: string): void {
    this.#all = undefined;
    for (const [id, own] of [...this.#written].filter(([id]) => id === (changedId ?? id))) {
      const stored = this.get(id);
      if (stored === own) continue;
      this.#written.delete(id);
      if (stored) this.merge(own);
    }
  }

  #put(slot: SavedSlot): void {
    const others = this.all.filter(({ id }) => id !== slot.id);
    this.#items.write(SLOT + slot.id, slot);
    this.#written.set(slot.id, slot);
    this.#all = [slot, ...others].sort((a, b) => b.stamp - a.stamp);
  }

  /** Two tabs can each begin a game in the same slot at the same moment. The loser's game gets a spare slot. */
  #rescueFrom(loser: SavedSlot, winner: SavedSlot): void {
    for (const spare of sparesFor(loser, winner)) {
      const { id } = spare.round.record;
      this.#results.refresh();
      const isElsewhere = this.all.some((slot) => slot.id !== loser.id && holds(slot, id));
      if (this.#results.resultOf(id) === 'open' && !isElsewhere) this.#put(spare);
    }
  }

  #dropSurplus(): void {
    const kept = keptSlots(this.all);
    for (const slot of this.all.filter((slot) => !kept.includes(slot))) {
      if (hasUnfinished(slot)) this.droppedCount++;
      this.#remove(slot.id);
    }
  }

  #remove(id: string): void {
    this.#items.remove(SLOT + id);
    this.#written.delete(id);
    this.#all = undefined;
  }
}
