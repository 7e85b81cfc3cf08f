import { fingerprint } from '../../core/random.js';
import type { Report } from '../events.js';
import { EMPTY_LEDGER, isLedger, merged, type Ledger } from '../statistics/results.js';
import { isSavedRound, type Round } from '../round.js';
import { areChoices, type Choices } from '../settings.js';
import { isText, listOf, orNull, shaped } from './shapes.js';
import { Slot, type Shelf } from './stored-item.js';
import type { SavedTable, Stored } from './format.js';

/** The part of `localStorage` that is used. Any call may throw. */
export interface Storage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

const TABLES_KEPT = 4;
const LINKS_KEPT = 50;

const areSavedGames = shaped({
  tables: listOf(shaped({ page: isText, round: isSavedRound, displaced: orNull(isSavedRound) })),
  links: listOf(isText),
});

function shelfFor(storage: Storage, key: string, report: Report): Shelf {
  const prefix = `klondike:${key}:`;
  let hasRefused = false;
  function attempt<Result>(use: () => Result, fallback: Result): Result {
    try {
      return use();
    } catch (error) {
      if (!hasRefused) report('storage-refused', `the game cannot be saved: ${(error as Error).message}`);
      hasRefused = true;
      return fallback;
    }
  }
  return {
    get: (name) => attempt(() => storage.getItem(prefix + name), null),
    set: (name, text) => attempt(() => (storage.setItem(prefix + name, text), true), false),
    reportUnreadable: (name, cause) =>
      report('bad-storage', `${prefix + name} cannot be read and is set aside: ${cause}`),
  };
}

/** Games, settings and statistics, stored apart so that damage to one spares the others. */
export class Memory {
  readonly #games = new Slot<Stored['game']>('game', { tables: [], links: [] }, areSavedGames);
  readonly #settings = new Slot<Stored['settings']>(
    'settings',
    { choices: {} },
    shaped({ choices: areChoices }),
  );
  readonly #stats = new Slot<Stored['stats']>('stats', EMPTY_LEDGER, isLedger);
  #isStoring = false;

  /** Without a key, storage is not touched. */
  open(storage: Storage, key: string, report: Report): void {
    const shelf = key ? shelfFor(storage, key, report) : undefined;
    this.#isStoring = !!key;
    for (const slot of [this.#games, this.#settings, this.#stats]) slot.open(shelf);
  }

  get choices(): Choices {
    return this.#settings.value.choices;
  }

  get ledger(): Ledger {
    return this.#stats.value;
  }

  get tables(): readonly SavedTable[] {
    return this.#games.value.tables;
  }

  /** Catches up with what other tabs and elements have written. */
  refresh(): void {
    this.#games.read();
    this.#settings.read();
    this.updateLedger((ledger) => ledger);
  }

  updateChoices(change: (choices: Choices) => Choices): void {
    this.#settings.write({ choices: change(this.#settings.read().choices) });
  }

  updateLedger(change: (ledger: Ledger) => Ledger): void {
    const held = this.ledger;
    const stored = this.#stats.read();
    const next = change(merged(stored, held));
    if (next !== stored) this.#stats.write(next);
  }

  saveTable(page: string, round: Round, displaced: Round | null): void {
    if (!this.#isStoring) return;
    const { tables, links } = this.#games.read();
    const table = { page, round: round.toSaved(), displaced: displaced && displaced.toSaved() };
    const others = tables.filter((other) => other.page !== page && other.round.record.id !== round.id);
    this.#games.write({ tables: [table, ...others].slice(0, TABLES_KEPT), links });
  }

  /** Notes a link as opened. False when it was opened before. */
  noteLink(link: string): boolean {
    const { tables, links } = this.#games.read();
    const name = fingerprint(link);
    if (links.includes(name)) return false;
    this.#games.write({ tables, links: [...links, name].slice(-LINKS_KEPT) });
    return true;
  }
}
