import { fingerprint } from '../../core/random.js';
import type { Variant } from '../../variant.js';
import type { Notifier } from '../events.js';
import { PLAYER_SETTINGS } from '../shared-options.js';
import { areResults, NO_RESULTS, type Results } from '../statistics/results.js';
import { choicesFrom, savedGamesOf, type Choices, type SavedGames, type SavedTable } from './format.js';
import { shaped } from './shapes.js';
import { StoredItem, type KeyedStorage } from './stored-item.js';

/** The part of `localStorage` that is used. Any call may throw. */
export interface Storage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

const TABLES_KEPT = 4;
const LINKS_KEPT = 50;

function keyed(storage: Storage, prefix: string, notifier: Notifier): KeyedStorage {
  let hasRefused = false;
  function refused(error: unknown) {
    if (!hasRefused)
      notifier.report('storage-refused', `the game cannot be saved: ${(error as Error).message}`);
    hasRefused = true;
  }
  return {
    get(name) {
      try {
        return storage.getItem(prefix + name);
      } catch (error) {
        refused(error);
        return null;
      }
    },
    set(name, text) {
      try {
        storage.setItem(prefix + name, text);
        return true;
      } catch (error) {
        refused(error);
        return false;
      }
    },
    reportUnreadable: (name, cause) =>
      notifier.report('bad-storage', `${prefix + name} cannot be read and is set aside: ${cause}`),
  };
}

/** Games, settings and statistics, stored apart so that damage to one spares the others. */
export class Store {
  readonly #gameName: string;
  readonly #storage: Storage;
  readonly #notifier: Notifier;
  readonly #games: StoredItem<SavedGames>;
  readonly #settings: StoredItem<{ readonly choices: Choices }>;
  readonly #results = new StoredItem<Results>('stats', NO_RESULTS, areResults);
  /** Empty without a `storage-key`, and storage is then not touched. */
  #prefix = '';

  constructor(variant: Variant, storage: Storage, notifier: Notifier) {
    this.#gameName = variant.name;
    this.#storage = storage;
    this.#notifier = notifier;
    const choices = choicesFrom({ ...variant.options, ...PLAYER_SETTINGS });
    this.#games = new StoredItem<SavedGames>('game', { tables: [], links: [] }, savedGamesOf(variant));
    this.#settings = new StoredItem('settings', { choices: {} }, shaped({ choices }));
  }

  get isOpen(): boolean {
    return !!this.#prefix;
  }

  get choices(): Choices {
    return this.#settings.value.choices;
  }

  get results(): Results {
    return this.#results.value;
  }

  /** Latest first. */
  get tables(): readonly SavedTable[] {
    return this.#games.value.tables;
  }

  open(key: string): void {
    this.#prefix = key && `${this.#gameName}:${key}:`;
    const storage = key ? keyed(this.#storage, this.#prefix, this.#notifier) : undefined;
    for (const item of [this.#games, this.#settings, this.#results]) item.open(storage);
  }

  /** Whether a change to an item of the storage, or with null to all of them, can matter here. */
  isAffectedBy(itemName: string | null): boolean {
    return this.isOpen && (itemName?.startsWith(this.#prefix) ?? true);
  }

  /** Catches up with the games and choices that other tabs and elements have written. */
  refresh(): void {
    this.#games.read();
    this.#settings.read();
  }

  updateChoices(change: (choices: Choices) => Choices): void {
    this.#settings.write({ choices: change(this.#settings.read().choices) });
  }

  updateResults(change: (stored: Results) => Results): void {
    const stored = this.#results.read();
    const next = change(stored);
    if (next !== stored) this.#results.write(next);
  }

  saveTable(table: SavedTable): void {
    const { tables, links } = this.#games.read();
    const { id } = table.round.record;
    const others = tables.filter(({ page, round: { record } }) => page !== table.page && record.id !== id);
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
