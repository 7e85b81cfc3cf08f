import { fingerprint } from '../../core/random.js';
import {
  erased,
  gamesIn,
  mergedLogs,
  missingFrom,
  resultsOfLogs,
  since,
  stampOf,
  type Log,
  type Logs,
} from '../statistics/logs.js';
import {
  folded,
  isEntry,
  isTotals,
  NO_TOTALS,
  type Entry,
  type KindUnder,
  type Results,
  type Totals,
} from '../statistics/results.js';
import { byContents } from './canonical.js';
import { OtherDevices } from './other-devices.js';
import type { Collection, StoredItems } from './stored-items.js';

const ENTRY = 'result.';
const TOTALS = 'totals.';
const ENTRIES_KEPT = 200;
const ENTRIES_FOLDED = 50;

const numberIn = (name: string) => parseInt(name.slice(name.indexOf('.') + 1));

interface StoredLog {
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
  readonly #kindUnder: KindUnder;
  readonly #others: OtherDevices;
  #changeCount = 0;
  /** They get their numbers when they are written. */
  #unsaved: Entry[] = [];
  #unsavedTotals: Totals | undefined;
  #log: StoredLog | undefined;
  #all: Results | undefined;

  constructor(items: StoredItems, kindUnder: KindUnder) {
    this.#items = items;
    this.#kindUnder = kindUnder;
    this.#others = new OtherDevices(items, () => this.#current.totals);
  }

  /** The same object until a result changes. */
  get all(): Results {
    this.#all ??= resultsOfLogs(this.#everyLog(), this.#kindUnder);
    return this.#all;
  }

  /** Those of every device that has had a result. */
  get logs(): Logs {
    const own = this.#own;
    const isBlank = !own.entries.length && !byContents(own.totals, NO_TOTALS);
    return mergedLogs(this.#others.logs, isBlank ? {} : { [this.#others.ownId]: own });
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0 || !!this.#unsavedTotals || this.#others.hasUnsaved;
  }

  get changeCount(): number {
    return this.#changeCount;
  }

  /** Takes the place of any earlier result of the same game. */
  add(...entries: Entry[]): void {
    const at = this.#everyLog().reduce((next, log) => Math.max(next, stampOf(log) + 1), Date.now());
    this.#enter(entries.map((entry, index) => ({ ...entry, at: at + index })));
  }

  /** Takes in other devices' logs. A copy of this device's own may tell of a reset, or of results that it has lost. */
  merge(logs: Logs): void {
    this.notice(null);
    if (this.#others.merge(logs)) this.#noteChange();
    const copy = logs[this.#others.ownId] as Log | undefined;
    if (!copy) return;
    const { resetAt = 0 } = copy.totals;
    if (resetAt > (this.#own.totals.resetAt ?? 0)) this.amendTotals(() => since(this.#own, resetAt).totals);
    const missing = missingFrom(this.#own, copy);
    if (missing.length) this.#enter(missing);
  }

  /** Changes what the totals hold, and leaves the results after them. */
  amendTotals(change: (totals: Totals) => Totals): void {
    this.notice(null);
    this.#unsavedTotals = change(this.#current.totals);
    this.#noteChange();
    this.notice(null);
    this.flush();
  }

  /** Erases all but the ids of the wins, so that no game can be won twice. */
  reset(): void {
    this.notice(null);
    const { wonIds } = this.all;
    const { last, entries } = this.#current;
    const { resetAt } = erased(this.#own).totals;
    this.#unsaved = [];
    // First, which also makes room in storage that is full.
    for (const { name } of entries) this.#items.remove(name);
    this.#others.merge(
      Object.fromEntries(Object.entries(this.#others.logs).map(([id, log]) => [id, erased(log)])),
    );
    const through = this.#items.isOpen ? last + 1 : 0;
    this.amendTotals(({ hasVersion1 }) => ({ ...NO_TOTALS, through, wonIds, hasVersion1, resetAt }));
  }

  notice(name: string | null): boolean {
    const isOurs = !name || name.startsWith(ENTRY) || name.startsWith(TOTALS) || this.#others.notice(name);
    if (isOurs) {
      this.#log = undefined;
      this.#all = undefined;
    }
    return isOurs;
  }

  flush(): void {
    if (!this.hasUnsaved || !this.#items.isOpen) return;
    this.notice(null);
    this.#others.flush();
    if (this.#writeUnsavedTotals() && this.#writeUnsavedEntries()) this.#foldOldest();
  }

  dropUnsaved(): void {
    this.#unsaved = [];
    this.#unsavedTotals = undefined;
    this.#others.dropUnsaved();
  }

  /** What was reset before there was a key says nothing of what is stored under it. */
  dropUnsavedTotals(): void {
    this.#unsavedTotals = undefined;
  }

  get #own(): Log {
    const { totals, entries } = this.#current;
    return since({ totals, entries: [...entries.map(({ entry }) => entry), ...this.#unsaved] });
  }

  /** A device that has imported nothing needs no id. */
  #everyLog(): Log[] {
    return Object.keys(this.#others.logs).length ? Object.values(this.logs) : [this.#own];
  }

  #enter(entries: readonly Entry[]): void {
    this.#unsaved = [
      ...this.#unsaved.filter(({ id }) => !entries.some((entry) => entry.id === id)),
      ...entries,
    ];
    this.#noteChange();
    this.flush();
  }

  #noteChange(): void {
    this.#all = undefined;
    this.#changeCount++;
  }

  get #current(): StoredLog {
    this.#log ??= this.#read();
    return this.#log;
  }

  #read(): StoredLog {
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
    const leaving = new Set([
      ...totals.open,
      ...entries.flatMap(({ name, entry }) => (numberIn(name) > through ? [] : entry)),
    ]);
    const old = this.all.games.filter((entry) => leaving.has(entry));
    const elsewhere = new Set(
      Object.values(this.#others.logs)
        .flatMap(gamesIn)
        .map(({ id }) => id),
    );
    const ended = old.flatMap(({ id, result }) => (result === 'open' ? [] : id));
    const endedIds = [...(totals.endedIds ?? []), ...ended].filter((id) => elsewhere.has(id));
    const summedAt = Math.max(totals.summedAt ?? 0, stampOf({ totals, entries: [...leaving] }));
    this.#writeTotals({ ...folded(totals, old, this.#kindUnder), endedIds, summedAt, through });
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
