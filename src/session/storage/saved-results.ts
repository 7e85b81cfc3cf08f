import { fingerprint, randomId } from '../../core/random.js';
import {
  erased,
  isDeviceId,
  isLog,
  mergedLogs,
  missingFrom,
  resultsOfLogs,
  since,
  stampOf,
  type Log,
  type Logs,
} from '../statistics/logs.js';
import { NO_TOTALS, type Entry, type KindUnder, type Results, type Totals } from '../statistics/results.js';
import {
  retiredAt,
  summed,
  withOldDevicesRetired,
  withoutRetired,
  type Context,
} from '../statistics/summing.js';
import { byContents } from './canonical.js';
import { ResultLog } from './result-log.js';
import { mapOf, shaped } from './shapes.js';
import type { StoredItems } from './stored-items.js';

const DEVICE_ITEM = 'device';
export const IMPORTED_ITEM = 'imported';

const isDeviceItem = shaped({ id: isDeviceId });
const isImportedItem = shaped({ logs: mapOf(isLog) });

/** The results of all the player's devices: this device's own log, combined with the imported ones. */
export class SavedResults {
  readonly #items: StoredItems;
  readonly #own: ResultLog;
  readonly #kindUnder: KindUnder;
  readonly #isInSlot: Context['isInSlot'];
  #all: Results | undefined;
  /** What this tab last imported. It is merged again if another tab overwrites it without having seen it. */
  #written: { logs: Logs } | undefined;

  constructor(items: StoredItems, kindUnder: KindUnder, isInSlot: Context['isInSlot']) {
    this.#items = items;
    this.#own = new ResultLog(items);
    this.#kindUnder = kindUnder;
    this.#isInSlot = isInSlot;
  }

  /** The same object until a result changes. */
  get all(): Results {
    this.#all ??= resultsOfLogs(this.#everyLog(), this.#kindUnder);
    return this.#all;
  }

  /** The log of every device that has a result. */
  get logs(): Logs {
    const own = this.#own.log;
    const isBlank = !own.entries.length && !byContents(own.totals, NO_TOTALS);
    return mergedLogs(this.#imported, isBlank ? {} : { [this.#deviceId]: own });
  }

  /** Undefined for an attempt that was never counted, or whose loss has been summed. */
  resultOf(attemptId: string): Entry['result'] | undefined {
    const { wonIds, games } = this.all;
    return wonIds.includes(attemptId) ? 'won' : games.find(({ id }) => id === attemptId)?.result;
  }

  /** Each entry replaces any earlier result of the same game. */
  add(...entries: Entry[]): void {
    if (!entries.length) return;
    this.refresh();
    const at = this.#everyLog().reduce((next, log) => Math.max(next, stampOf(log) + 1), Date.now());
    this.#enter(entries.map((entry, index) => ({ ...entry, at: at + index })));
  }

  /** Merges other devices' logs. A copy of this device's own log may bring a reset, or results that it had lost. */
  merge(logs: Logs): void {
    if (!Object.keys(logs).length) return;
    const id = this.#deviceId;
    const { [id]: copy, ...others } = withoutRetired(mergedLogs(this.#imported, logs)) as Partial<Logs>;
    this.#setImported(others as Logs);

    const resetAt = Math.max(copy?.totals.resetAt ?? 0, retiredAt(others as Logs, id));
    if (resetAt > (this.#own.log.totals.resetAt ?? 0))
      this.amendTotals(() => since(this.#own.log, resetAt).totals);
    if (copy) this.#enter(missingFrom(this.#own.log, copy));
    this.#setImported(withOldDevicesRetired(this.#imported, this.#own.log, this.#context));
  }

  /** Changes the totals, and leaves the entries after them alone. */
  amendTotals(change: (totals: Totals) => Totals): void {
    this.#own.setTotals(change(this.#own.log.totals));
    this.#all = undefined;
  }

  /** Erases everything but the ids of the wins, so that no game can be won twice. */
  reset(): void {
    this.refresh();
    this.#own.reset({ ...erased(this.#own.log).totals, wonIds: this.all.wonIds });
    this.#setImported(
      Object.fromEntries(Object.entries(this.#imported).map(([id, log]) => [id, erased(log)])),
    );
    this.#all = undefined;
  }

  /** Drops what is cached, because another tab may have written. */
  refresh(): void {
    this.#own.refresh();
    this.#all = undefined;
  }

  /**
   * Merges this tab's imports again if another tab has overwritten them. That needs a storage event for the
   * change: a tab that missed the event may also have missed an erase, and must not bring erased data back.
   */
  noticeImports({ wasAnnounced }: { wasAnnounced: boolean }): void {
    const written = this.#written;
    if (!written) return;
    const stored = this.#items.read(IMPORTED_ITEM, isImportedItem);
    if (stored === written) return;
    this.#written = undefined;
    if (stored && wasAnnounced) this.merge(written.logs);
  }

  get #context(): Context {
    return { all: this.all, kindUnder: this.#kindUnder, isInSlot: this.#isInSlot };
  }

  /** The id is stored only when it is first needed, which is by an export or an import. */
  get #deviceId(): string {
    const stored = this.#items.read<{ id: string }>(DEVICE_ITEM, isDeviceItem);
    if (stored) return stored.id;
    // Totals under two ids would count twice. Deriving the id from them gives every tab the same one.
    const { totals } = this.#own.log;
    const id = Object.keys(totals.earlier).length ? fingerprint(JSON.stringify(totals)) : randomId();
    this.#items.write(DEVICE_ITEM, { id });
    return id;
  }

  get #imported(): Logs {
    const logs = Object.entries(this.#items.read<{ logs: Logs }>(IMPORTED_ITEM, isImportedItem)?.logs ?? {});
    const ownId = logs.length && this.#deviceId;
    return Object.fromEntries(logs.filter(([id]) => id !== ownId));
  }

  #setImported(logs: Logs): void {
    if (!byContents(logs, this.#imported)) return;
    this.#written = { logs };
    this.#items.write(IMPORTED_ITEM, this.#written);
    this.#all = undefined;
  }

  #everyLog(): Log[] {
    return Object.keys(this.#imported).length ? Object.values(this.logs) : [this.#own.log];
  }

  #enter(entries: readonly Entry[]): void {
    for (const entry of entries) this.#own.add(entry);
    this.#all = undefined;
    const { overflow } = this.#own;
    if (!overflow) return;
    const others = Object.values(this.#imported);
    this.amendTotals((totals) => ({
      ...summed(totals, [...totals.open, ...overflow.entries], others, this.#context),
      through: overflow.through,
    }));
  }
}
