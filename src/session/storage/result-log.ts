import { fingerprint } from '../../core/random.js';
import { since, type Log } from '../statistics/logs.js';
import { isEntry, isTotals, NO_TOTALS, type Entry, type Totals } from '../statistics/results.js';
import { byText } from './canonical.js';
import type { StoredItems } from './stored-items.js';

const ENTRY = 'result.';
const TOTALS = 'totals.';
const ENTRIES_KEPT = 200;
const ENTRIES_SUMMED = 50;

const numberIn = (name: string) => parseInt(name.slice(name.indexOf('.') + 1));

interface Items {
  readonly totals: Totals;
  /** The entries after the totals, oldest first. */
  readonly entries: readonly { readonly name: string; readonly entry: Entry }[];
  /** The highest number in use. */
  readonly last: number;
}

/**
 * This device's results, as a numbered log. Storage has no lock, so each result is a new item with a unique
 * name, and two tabs that write at the same moment cannot overwrite each other. Old results are summed into
 * totals, which are named after the last number that they include. Readers use the highest totals.
 */
export class ResultLog {
  readonly #items: StoredItems;
  #cached: Items | undefined;

  constructor(items: StoredItems) {
    this.#items = items;
  }

  get log(): Log {
    const { totals, entries } = this.#current;
    return since({ totals, entries: entries.map(({ entry }) => entry) });
  }

  /** When the log is full: the entries that are due to be summed, and the number of the last one. */
  get overflow(): { entries: Entry[]; through: number } | undefined {
    const { entries } = this.#current;
    if (entries.length < ENTRIES_KEPT + ENTRIES_SUMMED) return undefined;
    const through = numberIn(entries.at(-ENTRIES_KEPT - 1)!.name);
    return {
      entries: entries.filter(({ name }) => numberIn(name) <= through).map(({ entry }) => entry),
      through,
    };
  }

  /** The entry replaces any earlier one of the same game, except a win. */
  add(entry: Entry): void {
    const { totals, entries, last } = this.#current;
    const name = `${ENTRY}${last + 1}.${entry.result}.${fingerprint(entry.id)}`;
    const outdated = entries.filter(({ entry: { id, result } }) => id === entry.id && result !== 'won');
    this.#items.write(name, entry);
    for (const old of outdated) this.#items.removeWhenSaved(old.name);
    const kept = entries.filter((old) => !outdated.includes(old));
    this.#cached = { totals, entries: [...kept, { name, entry }], last: last + 1 };
  }

  setTotals(totals: Totals): void {
    const { through } = totals;
    this.#items.write(TOTALS + through, totals);
    const summed = this.#items.namesFrom(ENTRY).filter((name) => numberIn(name) <= through);
    const outdated = this.#items.namesFrom(TOTALS).filter((name) => numberIn(name) < through);
    for (const name of [...summed, ...outdated]) this.#items.removeWhenSaved(name);
    this.#cached = undefined;
  }

  /** Replaces the whole log with these totals. */
  reset(totals: Totals): void {
    const { entries, last } = this.#current;
    // The entries go first, which makes room if storage is full.
    for (const { name } of entries) this.#items.remove(name);
    this.setTotals({ ...totals, through: last + 1 });
  }

  refresh(): void {
    this.#cached = undefined;
  }

  get #current(): Items {
    this.#cached ??= this.#read();
    return this.#cached;
  }

  #read(): Items {
    const names = this.#items.namesFrom('');
    const inOrder = (kind: string) =>
      names.filter((name) => name.startsWith(kind)).sort((a, b) => numberIn(a) - numberIn(b) || byText(a, b));
    const versions = inOrder(TOTALS).map((name) => this.#items.read<Totals>(name, isTotals));
    const totals = versions.filter((version) => !!version).at(-1) ?? NO_TOTALS;
    const recent = inOrder(ENTRY).filter((name) => numberIn(name) > totals.through);
    const entries = recent.flatMap((name) => {
      const entry = this.#items.readOnce<Entry>(name, isEntry);
      return entry ? { name, entry } : [];
    });
    return { totals, entries, last: recent.length ? numberIn(recent.at(-1)!) : totals.through };
  }
}
