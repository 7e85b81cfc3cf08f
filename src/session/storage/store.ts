import type { Variant } from '../../variant.js';
import type { Notifier } from '../events.js';
import type { Host } from '../host.js';
import { PLAYER_SETTINGS } from '../shared-options.js';
import { Bookmarks } from './bookmarks.js';
import { readData, writeData, type Contents, type ExportedData } from './exported-data.js';
import { hasUnfinished, holds } from './format.js';
import { SavedChoices } from './saved-choices.js';
import { IMPORTED_ITEM, SavedResults } from './saved-results.js';
import { SavedSlots, SLOT } from './saved-slots.js';
import { StoredItems } from './stored-items.js';
import { importVersion1 } from './version-1.js';

type StoreHost = Pick<Host, 'storage' | 'tabStorage' | 'dataChanged'>;

/** The name of the signal that tells other tabs that the key has been erased. */
export const ERASED = 'erased';

/** The names of the items that `exportData` includes. */
const DATA_ITEM = /^(table\.|result\.|totals\.|choice\.|imported$)/;

/** Everything that is saved: under the `storage-key`, or without one for as long as the element lives. */
export class Store {
  // Each key gets new parts, so that nothing of one key can stay behind for the next.
  slots!: SavedSlots;
  choices!: SavedChoices;
  results!: SavedResults;
  bookmarks!: Bookmarks;
  items!: StoredItems;

  /** The slot of the latest unfinished game at the time when the key was opened. */
  lastPlayedId: string | undefined;

  readonly #variant: Variant;
  readonly #host: StoreHost;
  readonly #report: Notifier['report'];
  #key = '';
  /** The last key that was not empty. */
  #lastKey = '';
  #hasImported = false;
  #hasChanged = false;
  #hasFlushed = false;

  constructor(variant: Variant, host: StoreHost, { report }: Notifier) {
    this.#variant = variant;
    this.#host = host;
    this.#report = report;
    this.#createParts();
  }

  /** Whether the store may hold games from before this element's own. */
  get remembers(): boolean {
    return !!this.#key || this.#hasImported;
  }

  get isFailing(): boolean {
    return this.items.isFailing;
  }

  /** Whether the element has had a different key before, even with no key in between. */
  isAnotherKey(key: string): boolean {
    return !!key && !!this.#lastKey && key !== this.#lastKey;
  }

  /** Only going from no key to a key, as after consent, carries the data along. */
  open(key: string): void {
    const carried = this.#key || this.isAnotherKey(key) ? undefined : this.#contents();
    this.#key = key;
    this.#lastKey = key || this.#lastKey;
    this.#createParts();
    importVersion1(this.#variant, this.items, this);
    if (carried) this.#merge(carried);
    this.lastPlayedId = this.slots.all.find(hasUnfinished)?.id;
    // The key that the element starts with is not a change.
    this.#hasChanged ||= this.#hasFlushed;
  }

  exportData(): ExportedData {
    this.#refresh();
    return writeData(this.#variant, this.#contents());
  }

  /** Throws on bad data, before anything has changed. */
  importData(data: unknown): void {
    this.#refresh();
    this.#merge(readData(this.#variant, this, data));
    this.#hasImported = true;
  }

  /** Erases a key. Returns false if the element has a different key, whose data it then keeps. */
  clear(key: string): boolean {
    const prefix = this.#prefixOf(key || this.#lastKey);
    const items = new StoredItems(this.#host.storage, prefix);
    // The first signal keeps other tabs from writing into the room that is freed. The second marks the end.
    items.signal(ERASED);
    items.removeAll();
    items.signal(ERASED);
    new StoredItems(this.#host.tabStorage, prefix).removeAll();
    if (key && this.#lastKey && key !== this.#lastKey) return false;
    this.forget();
    return true;
  }

  /** Drops what is held in memory, after the key has been erased. */
  forget(): void {
    this.#createParts();
    this.#hasChanged = true;
  }

  /**
   * Another tab has changed an item, or with null may have changed any. Returns whether that can affect what is
   * shown for the open slot. A move in another slot cannot.
   */
  notice(name: string | null, openSlotId: string | undefined): boolean {
    if (!this.#key || (name && !DATA_ITEM.test(name))) return false;
    const slotId = name?.startsWith(SLOT) ? name.slice(SLOT.length) : undefined;
    if (slotId) this.slots.refresh(slotId);
    else this.#refresh();
    if (!name || name === IMPORTED_ITEM) this.results.noticeImports({ wasAnnounced: !!name });
    if (name) this.#host.dataChanged();
    return !slotId || slotId === openSlotId;
  }

  /** Ends a change: offers storage again what it has refused, and reports whether the data has changed. */
  flush(): void {
    this.items.flush();
    if (this.#hasChanged) this.#host.dataChanged();
    this.#hasChanged = false;
    this.#hasFlushed = true;
  }

  #prefixOf(key: string): string {
    return key && `${this.#variant.name}:${key}:`;
  }

  #createParts(): void {
    const { scoring, options } = this.#variant;
    const prefix = this.#prefixOf(this.#key);
    const onChange = (name: string) => (this.#hasChanged ||= DATA_ITEM.test(name));
    const isInSlot = (id: string) => this.slots.all.some((slot) => holds(slot, id));
    this.items = new StoredItems(this.#host.storage, prefix, { report: this.#report, onChange });
    this.results = new SavedResults(this.items, scoring.kindUnder, isInSlot);
    this.slots = new SavedSlots(this.items, this.results);
    this.choices = new SavedChoices(this.items, { ...options, ...PLAYER_SETTINGS });
    this.bookmarks = new Bookmarks(new StoredItems(this.#host.tabStorage, prefix));
    this.#hasImported = false;
  }

  #refresh(): void {
    for (const part of [this.results, this.slots, this.choices]) part.refresh();
  }

  #contents(): Contents {
    return { tables: this.slots.merged([]), choices: this.choices.all, results: this.results.logs };
  }

  #merge({ tables, choices, results }: Contents): void {
    // The results come first, because they say which games in the slots are still open.
    this.results.merge(results);
    this.slots.mergeAll(tables);
    this.choices.merge(choices);
  }
}
