import { byContents } from './canonical.js';
import { latestFirst, mergedTables, TABLES_KEPT } from './merged-tables.js';
import { holds, isSavedTable, spareFor, unfinishedOn, type SavedRound, type SavedTable } from './format.js';
import type { Collection, StoredItems } from './stored-items.js';

const KIND = 'table.';
/** Only games of thousands of moves come near it. */
const MOST_CHARACTERS = 1_000_000;

const idOf = ({ record }: SavedRound) => record.id;

/** Of two versions of a table, the later. Only time is added to it: a clock that stops writes no moves. */
function later(stored: SavedTable | undefined, own: SavedTable): SavedTable {
  if (!stored || latestFirst(own, stored) < 0) return own;
  const { round } = stored;
  const { elapsedMs } = own.round.record;
  const isClockBehind =
    idOf(round) === idOf(own.round) && round.stage !== 'won' && round.record.elapsedMs < elapsedMs;
  return isClockBehind ? { ...stored, round: { ...round, record: { ...round.record, elapsedMs } } } : stored;
}

/** One item for each table, so that tabs on different tables never write the same one. */
export class SavedTables implements Collection {
  readonly #items: StoredItems;
  /** Whether a round has been counted as begun, and neither won nor lost. */
  readonly #isOpen: (roundId: string) => boolean;
  readonly #unsaved = new Map<string, SavedTable>();
  /** What was written from here, until another tab writes over it, perhaps without having seen it. */
  readonly #written = new Map<string, SavedTable>();
  #changeCount = 0;
  #all: readonly SavedTable[] | undefined;

  constructor(items: StoredItems, isOpen: (roundId: string) => boolean) {
    this.#items = items;
    this.#isOpen = isOpen;
  }

  /** Latest first. Read again only when it is asked for after someone else has written. */
  get all(): readonly SavedTable[] {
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
    return Math.max(Date.now(), ...[this.all[0], this.get(id)].map((table) => (table?.stamp ?? 0) + 1));
  }

  get(id: string): SavedTable | undefined {
    const unsaved = this.#unsaved.get(id);
    return unsaved ? later(this.#read(id), unsaved) : this.#read(id);
  }

  holding(roundId: string): SavedTable | undefined {
    return this.all.find((table) => holds(table, roundId));
  }

  /** Keeps whichever is later, this version of a table or the one that is there, and gives it. */
  merge(own: SavedTable): SavedTable {
    const known = this.get(own.id);
    const kept = later(known, own);
    if (kept !== known) this.#put(kept);
    if (known) this.#rescueFrom(kept === own ? known : own, kept);
    this.flush();
    return kept;
  }

  /** Takes in another device's tables. */
  mergeAll(tables: readonly SavedTable[], isOpen: (roundId: string) => boolean): void {
    const merged = mergedTables([...this.all, ...tables], isOpen);
    const isOutdated = (table: SavedTable) =>
      unfinishedOn(table).length && !merged.some(({ id }) => id === table.id);
    for (const { id } of this.all.filter(isOutdated)) this.#remove(id);
    for (const table of merged) if (byContents(table, this.get(table.id) ?? {})) this.#put(table);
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

  #read(id: string): SavedTable | undefined {
    return this.#items.read<SavedTable>(KIND + id, isSavedTable);
  }

  #put(table: SavedTable): void {
    const others = this.all.filter(({ id }) => id !== table.id);
    this.#unsaved.set(table.id, table);
    this.#changeCount++;
    this.#all = [table, ...others].sort((a, b) => b.stamp - a.stamp);
  }

  /** Two tabs can each begin a game on one table, unaware of the other. The loser's gets a table of its own. */
  #rescueFrom(loser: SavedTable, winner: SavedTable): void {
    for (const round of unfinishedOn(loser)) {
      const roundId = idOf(round);
      const isElsewhere = () => this.all.some((table) => table.id !== loser.id && holds(table, roundId));
      if (holds(winner, roundId) || !this.#isOpen(roundId) || isElsewhere()) continue;
      this.#put(spareFor(loser, round));
    }
  }

  #dropOldest(): void {
    let characters = 0;
    const surplus = this.all.filter(({ id }, index) => {
      characters += this.#items.sizeOf(KIND + id);
      return index >= TABLES_KEPT || characters > MOST_CHARACTERS;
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
