import { fingerprint, randomId } from '../../core/random.js';
import { isLog, mergedLogs, type Logs } from '../statistics/logs.js';
import type { Totals } from '../statistics/results.js';
import { byContents } from './canonical.js';
import { isText, mapOf, shaped } from './shapes.js';
import type { Collection, StoredItems } from './stored-items.js';

const LOGS = 'imported';
const DEVICE = 'device';

const NONE: Logs = {};

export const isDeviceId = (id: unknown): boolean => isText(id) && /^[a-z\d]{1,40}$/.test(id);

const isDeviceItem = shaped({ id: isDeviceId });
const isLogsItem = shaped({ logs: mapOf(isLog) });

/** The results that were imported, and the id by which this device's own are told from them. */
export class OtherDevices implements Omit<Collection, 'changeCount'> {
  readonly #items: StoredItems;
  readonly #ownTotals: () => Totals;
  /** It holds until the storage has one. */
  #unsavedId: string | undefined;
  #unsaved: Logs | undefined;

  constructor(items: StoredItems, ownTotals: () => Totals) {
    this.#ownTotals = ownTotals;
    this.#items = items;
  }

  /** Made and stored only when it is first needed, which is by an export or an import. */
  get ownId(): string {
    const stored = this.#items.read<{ id: string }>(DEVICE, isDeviceItem);
    if (stored) return stored.id;
    // Sums under two ids would count twice, so they give the same one to every tab, and to every visit to a full storage.
    const totals = this.#ownTotals();
    this.#unsavedId ??= Object.keys(totals.earlier).length ? fingerprint(JSON.stringify(totals)) : randomId();
    const id = this.#unsavedId;
    if (this.#items.write(DEVICE, { id })) this.#unsavedId = undefined;
    return id;
  }

  get logs(): Logs {
    const stored = this.#items.read<{ logs: Logs }>(LOGS, isLogsItem)?.logs;
    if (!stored && !this.#unsaved) return NONE;
    return this.#withoutOwn(mergedLogs(stored ?? NONE, this.#unsaved ?? NONE));
  }

  get hasUnsaved(): boolean {
    return !!this.#unsaved;
  }

  /** Whether that changed anything. */
  merge(logs: Logs): boolean {
    const known = this.logs;
    const merged = this.#withoutOwn(mergedLogs(known, logs));
    if (!byContents(merged, known)) return false;
    this.#unsaved = merged;
    this.flush();
    return true;
  }

  notice(name: string | null): boolean {
    return !name || name === LOGS;
  }

  flush(): void {
    if (this.#unsaved && this.#items.isOpen && this.#items.write(LOGS, { logs: this.logs }))
      this.#unsaved = undefined;
  }

  dropUnsaved(): void {
    this.#unsavedId = undefined;
    this.#unsaved = undefined;
  }

  #withoutOwn(logs: Logs): Logs {
    const { ownId } = this;
    return Object.fromEntries(Object.entries(logs).filter(([id]) => id !== ownId));
  }
}
