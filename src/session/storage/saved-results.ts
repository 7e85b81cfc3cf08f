import { fingerprint } from '../../core/random.js';
import {
  folded,
  isEntry,
  isTotals,
  NO_TOTALS,
  resultsOf,
  type Entry,
  type IsMoney,
  type Results,
  type Totals,
} from '../statistics/results.js';
import type { Collection, StoredItems } from './stored-items.js';

const ENTRY = 'result.';
const TOTALS = 'totals.';
const ENTRIES_KEPT = 200;
const ENTRIES_FOLDED = 50;

const numberIn = (name: string) => parseInt(name.slice(name.indexOf('.') + 1));

interface Log {
  readonly totals: Totals;
  /** Those after the totals, oldest first. */
  readonly entries: readonly { readonly name: string; readonly entry: Entry }[];
  /** The highest number in use. */
  readonly last: number;
}

/**
 * A numbered log of results. Storage has no lock, so no item is ever changed: each result is a new
 * one under a name that only it can have, and tabs that write at one moment cannot overwrite each
 * other. Old results are folded into totals that are named by the last number they hold. Any such
 * totals are right, whoever wrote them, so readers take the highest.
 */
export class SavedResults implements Collection {
  readonly #items: StoredItems;
  readonly #isMoney: IsMoney;
  /** They get their numbers when they are written. */
  #unsaved: Entry[] = [];
  #unsavedTotals: Totals | undefined;
  #log: Log | undefined;
  #all: Results | undefined;

  constructor(items: StoredItems, isMoney: IsMoney) {
    this.#items = items;
    this.#isMoney = isMoney;
  }

  /** The same object until a result changes. */
  get all(): Results {
    const { totals, entries } = this.#current;
    this.#all ??= resultsOf(totals, [...entries.map(({ entry }) => entry), ...this.#unsaved]);
    return this.#all;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0 || !!this.#unsavedTotals;
  }

  /** Takes the place of any earlier result of the same game. */
  add(...entries: Entry[]): void {
    this.#unsaved = [
      ...this.#unsaved.filter(({ id }) => !entries.some((entry) => entry.id === id)),
      ...entries,
    ];
    this.#all = undefined;
    this.flush();
  }

  /** Changes what the totals hold, and leaves the results after them. */
  amendTotals(change: (totals: Totals) => Totals): void {
    this.notice(null);
    this.#unsavedTotals = change(this.#current.totals);
    this.notice(null);
    this.flush();
  }

  /** Erases all but the ids of the wins, so that no game can be won twice. */
  reset(): void {
    this.notice(null);
    const { wonIds } = this.all;
    const { last, entries } = this.#current;
    this.#unsaved = [];
    // First, which also makes room in storage that is full.
    for (const { name } of entries) this.#items.remove(name);
    const through = this.#items.isOpen ? last + 1 : 0;
    this.amendTotals(({ hasVersion1 }) => ({ ...NO_TOTALS, through, wonIds, hasVersion1 }));
  }

  notice(name: string | null): boolean {
    const isOurs = !name || name.startsWith(ENTRY) || name.startsWith(TOTALS);
    if (isOurs) {
      this.#log = undefined;
      this.#all = undefined;
    }
    return isOurs;
  }

  flush(): void {
    if (!this.hasUnsaved || !this.#items.isOpen) return;
    this.notice(null);
    if (this.#writeUnsavedTotals() && this.#writeUnsavedEntries()) this.#foldOldest();
  }

  dropUnsaved(): void {
    this.#unsaved = [];
    this.#unsavedTotals = undefined;
  }

  /** What was reset before there was a key says nothing of what is stored under it. */
  dropUnsavedTotals(): void {
    this.#unsavedTotals = undefined;
  }

  get #current(): Log {
    this.#log ??= this.#read();
    return this.#log;
  }

  #read(): Log {
    const items = this.#items.namesFrom('').map((name) => ({ name, number: numberIn(name) }));
    const inOrder = (kind: string) =>
      items
        .filter(({ name }) => name.startsWith(kind))
        .sort((a, b) => a.number - b.number || (a.name < b.name ? -1 : 1));
    const versions = [
      ...inOrder(TOTALS).map(({ name }) => this.#items.read<Totals>(name, isTotals)),
      this.#unsavedTotals,
    ];
    const totals = versions.reduce(
      (best: Totals, next) => (next && next.through >= best.through ? next : best),
      NO_TOTALS,
    );
    const recent = inOrder(ENTRY).filter(({ number }) => number > totals.through);
    const entries = recent.flatMap(({ name }) => {
      const entry = this.#items.readOnce<Entry>(name, isEntry);
      return entry ? { name, entry } : [];
    });
    return { totals, entries, last: recent.at(-1)?.number ?? totals.through };
  }

  #writeUnsavedTotals(): boolean {
    if (this.#unsavedTotals && !this.#writeTotals(this.#current.totals)) return false;
    this.#unsavedTotals = undefined;
    return true;
  }

  #writeUnsavedEntries(): boolean {
    for (const entry of [...this.#unsaved]) {
      const { totals, entries, last } = this.#current;
      const name = `${ENTRY}${last + 1}.${entry.result}.${fingerprint(entry.id)}`;
      if (!this.#items.write(name, entry)) break;
      this.#unsaved.shift();
      const outdated = entries.filter(({ entry: { id, result } }) => id === entry.id && result !== 'won');
      for (const old of outdated) this.#items.remove(old.name);
      const kept = entries.filter((old) => !outdated.includes(old));
      this.#log = { totals, entries: [...kept, { name, entry }], last: last + 1 };
    }
    return !this.#unsaved.length;
  }

  #foldOldest(): void {
    const { totals, entries } = this.#current;
    if (entries.length < ENTRIES_KEPT + ENTRIES_FOLDED) return;
    const through = numberIn(entries.at(-ENTRIES_KEPT - 1)!.name);
    const recent = new Set(entries.filter(({ name }) => numberIn(name) > through).map(({ entry }) => entry));
    const old = this.all.games.filter((entry) => !recent.has(entry));
    this.#writeTotals({ ...folded(totals, old, this.#isMoney), through });
  }

  #writeTotals(totals: Totals): boolean {
    const { through } = totals;
    if (!this.#items.write(TOTALS + through, totals)) return false;
    const held = this.#items.namesFrom(ENTRY).filter((name) => numberIn(name) <= through);
    const outdated = this.#items.namesFrom(TOTALS).filter((name) => numberIn(name) < through);
    for (const name of [...held, ...outdated]) this.#items.remove(name);
    this.notice(null);
    return true;
  }
}
