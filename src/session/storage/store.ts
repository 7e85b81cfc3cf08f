import type { Variant } from '../../variant.js';
import type { Notifier } from '../events.js';
import type { Host } from '../host.js';
import { PLAYER_SETTINGS } from '../shared-options.js';
import { isOpen } from '../statistics/results.js';
import { Bookmarks } from './bookmarks.js';
import { readData, writeData, type ExportedData } from './exported-data.js';
import { hasUnfinished, type SavedSlot } from './format.js';
import { mergedSlots } from './merged-slots.js';
import { SavedChoices } from './saved-choices.js';
import { SavedResults } from './saved-results.js';
import { SavedSlots } from './saved-slots.js';
import { StoredItems, type Collection } from './stored-items.js';
import { importVersion1 } from './version-1.js';

/** A finish is this device's to end. Another that took it up would tell of the same win. */
const withoutFinish = (slot: SavedSlot): SavedSlot =>
  slot.round.stage === 'finishing' ? { ...slot, round: { ...slot.round, stage: 'begun' } } : slot;

/** All that is kept: in storage under a `storage-key`, and otherwise for as long as the element lives. */
export class Store {
  readonly slots: SavedSlots;
  readonly choices: SavedChoices;
  readonly results: SavedResults;
  readonly bookmarks: Bookmarks;
  /** The slot of the latest unfinished game at the time when the key was opened. */
  lastPlayedId: string | undefined;

  readonly #variant: Variant;
  readonly #items: StoredItems;
  readonly #collections: readonly Collection[];
  /** Items of version 1, which go once all that they held has been written anew. */
  #outdated: string[] = [];
  readonly #onChange: () => void;
  /** As it was when `onChange` was last called. Unset until the first change of any kind has ended. */
  #changeCount: number | undefined;
  #prefix = '';
  /** The last that was not empty. */
  #lastPrefix = '';
  #hasImported = false;

  constructor(
    variant: Variant,
    { storage, tabStorage, dataChanged }: Pick<Host, 'storage' | 'tabStorage' | 'dataChanged'>,
    { report }: Notifier,
  ) {
    const { scoring, options } = variant;
    this.#variant = variant;
    this.#onChange = dataChanged;
    this.#items = new StoredItems(storage, report);
    this.results = new SavedResults(this.#items, scoring.kindUnder);
    this.choices = new SavedChoices(this.#items, { ...options, ...PLAYER_SETTINGS });
    this.slots = new SavedSlots(this.#items, (attemptId) => {
      this.results.notice(null);
      return isOpen(this.results.all, attemptId);
    });
    this.bookmarks = new Bookmarks(tabStorage);
    this.#collections = [this.results, this.slots, this.choices];
  }

  get isOpen(): boolean {
    return this.#items.isOpen;
  }

  /** Whether it may hold games from before the element's own. */
  get remembers(): boolean {
    return this.isOpen || this.#hasImported;
  }

  /** Storage is full or forbidden, and something waits to be written. */
  get isFailing(): boolean {
    return this.isOpen && this.#collections.some(({ hasUnsaved }) => hasUnsaved);
  }

  isAnotherKey(key: string): boolean {
    return !!key && !!this.#lastPrefix && this.#lastPrefix !== `${this.#variant.name}:${key}:`;
  }

  /** What was gathered without a key moves into storage. `dayOf` tells an old game's daily deal by its cards. */
  open(key: string): void {
    const prefix = key && `${this.#variant.name}:${key}:`;
    if (this.isOpen) for (const collection of this.#collections) collection.dropUnsaved();
    this.results.dropUnsavedTotals();
    this.#prefix = prefix;
    this.#lastPrefix = prefix || this.#lastPrefix;
    this.#items.open(prefix);
    this.bookmarks.open(prefix);
    this.#noticeAll();
    if (this.#changeCount !== undefined) this.#onChange();
    const { slots, choices, results } = this;
    this.#outdated = importVersion1({ engine: this.#variant, items: this.#items, slots, choices, results });
    this.lastPlayedId = slots.all.find(hasUnfinished)?.id;
    this.#writeUnsaved();
  }

  exportData(): ExportedData {
    const { slots, choices, results } = this;
    this.#noticeAll();
    return writeData(this.#variant, {
      tables: mergedSlots(slots.all, (id) => isOpen(results.all, id)).map(withoutFinish),
      choices: choices.saved,
      results: results.logs,
    });
  }

  /** Throws on bad data, before anything has changed. */
  importData(data: unknown): void {
    const { slots, choices, results } = this;
    this.#noticeAll();
    const given = readData({ engine: this.#variant, slots, choices }, data);
    this.#hasImported = true;
    // First, since they tell which of the tables' games are still open.
    results.merge(given.results);
    slots.mergeAll(given.tables, (id) => isOpen(results.all, id));
    choices.merge(given.choices);
  }

  /** Also under a key that has just been taken away, as it is when consent is withdrawn. */
  clear(): void {
    for (const collection of this.#collections) collection.dropUnsaved();
    this.#items.open(this.#lastPrefix);
    this.#items.removeAll();
    this.#items.open(this.#prefix);
    this.bookmarks.erase(this.#lastPrefix, this.#prefix);
    this.#noticeAll();
    this.#onChange();
  }

  /**
   * Someone else has changed an item of the storage or, with null, may have changed any. True when that
   * can show on the table with this id: another table's moves cost it nothing.
   */
  notice(fullName: string | null, slotId: string | undefined): boolean {
    const name = fullName === null ? null : this.#items.nameOf(fullName);
    // Any item that goes may have made room.
    if (!this.isOpen || name === undefined) return this.isFailing;
    const affected = this.#collections.filter((collection) => collection.notice(name));
    if (name !== null && affected.length) this.#onChange();
    const isOtherSlot = name !== null && affected[0] === this.slots && !this.slots.isItemOf(slotId, name);
    return this.isFailing || (affected.length > 0 && !isOtherSlot);
  }

  /** Ends a change: offers storage again whatever it has refused, and tells if the data is another now. */
  flush(): void {
    this.#writeUnsaved();
    const count = this.#collections.reduce((sum, { changeCount }) => sum + changeCount, 0);
    if (count !== (this.#changeCount ?? 0)) this.#onChange();
    this.#changeCount = count;
  }

  #noticeAll(): void {
    for (const collection of this.#collections) collection.notice(null);
  }

  #writeUnsaved(): void {
    if (!this.isOpen) return;
    for (const collection of this.#collections) collection.flush();
    if (!this.isFailing) for (const name of this.#outdated.splice(0)) this.#items.remove(name);
  }
}
