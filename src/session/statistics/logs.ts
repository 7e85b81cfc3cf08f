// The results of several devices. A sum does not say which games are in it, so each device adds only to its own
// log, and keeps the latest copy that it has seen of every other log. A merge can then be repeated or reordered.
import { byContents, mergedByName } from '../storage/canonical.js';
import { isText, listOf, shaped } from '../storage/shapes.js';
import { marksIn, withMarks } from './days.js';
import { isEntry, isTotals, NO_TOTALS, resultsOf } from './results.js';
import type { Entry, KindUnder, Results, Totals } from './results.js';
import { added } from './stats.js';

export interface Log {
  readonly totals: Totals;
  /** The entries after the totals, oldest first. */
  readonly entries: readonly Entry[];
}

/** The logs by the id of their device. */
export type Logs = Readonly<Record<string, Log>>;

export const isDeviceId = (id: unknown): boolean => isText(id) && /^[a-z\d]{1,40}$/.test(id);

export const isLog = shaped({ totals: isTotals, entries: listOf(isEntry) });

export const gamesIn = ({ totals, entries }: Log): Entry[] => [...totals.open, ...entries];

const byTime = (a: Entry, b: Entry): number => (a.at ?? 0) - (b.at ?? 0);

/** When the log last changed. */
export const stampOf = ({ totals, entries }: Log): number =>
  entries.reduce((latest, { at = 0 }) => Math.max(latest, at), totals.resetAt ?? 0);

/** The log without what came before a reset. The ids of its wins stay, so that no game can be won twice. */
export function since({ totals, entries }: Log, resetAt = totals.resetAt ?? 0): Log {
  const { through, wonIds, hasVersion1, retired } = totals;
  const isNewReset = resetAt > (totals.resetAt ?? 0);
  return {
    totals: isNewReset ? { ...NO_TOTALS, through, wonIds, hasVersion1, resetAt, retired } : totals,
    entries: entries.filter(({ at = 0 }) => at >= resetAt).sort(byTime),
  };
}

/** A reset erases the games that this copy of the log has. Games that its device has added since are kept. */
export const erased = (log: Log): Log => since(log, stampOf(log) + 1);

/**
 * The entries in another copy of a log that this copy has never had. That happens only if the device lost
 * entries because its storage was full, or if its storage was copied and both copies were played on.
 */
export function missingFrom(log: Log, copy: Log): Entry[] {
  const { summedAt = 0, resetAt = 0 } = log.totals;
  const known = new Map(gamesIn(log).map((entry) => [entry.id, entry]));
  return copy.entries.filter(
    ({ id, at = 0 }) =>
      at > Math.max(summedAt, resetAt - 1, known.get(id)?.at ?? 0) && known.get(id)?.result !== 'won',
  );
}

/** Combines two copies of one device's log. */
function joined(one: Log, another: Log): Log {
  const copies = [one, another];
  const resetAt = Math.max(...copies.map(({ totals }) => totals.resetAt ?? 0));
  const [fuller, other] = copies
    .map((copy) => since(copy, resetAt))
    .sort((a, b) => b.totals.through - a.totals.through || stampOf(b) - stampOf(a) || byContents(b, a));
  const missing = missingFrom(fuller, other);
  const kept = fuller.entries.filter(({ id }) => !missing.some((entry) => entry.id === id));
  return { ...fuller, entries: [...kept, ...missing].sort(byTime) };
}

export const mergedLogs = (...all: Logs[]): Logs => mergedByName(all, joined);

/** The totals of several devices as one, without their open games. */
export function totalsOfLogs(logs: readonly Log[], kindUnder: KindUnder): Totals {
  const all = logs.map(({ totals }) => totals);
  const sums = all.map(({ earlier }) => earlier);
  const marks = all.flatMap(({ days }) => marksIn(days));
  return {
    ...NO_TOTALS,
    earlier: mergedByName(sums, (a, b, key) => added(a, b, kindUnder(key))),
    endedIds: all.flatMap(({ endedIds = [] }) => endedIds),
    wonIds: all.flatMap(({ wonIds }) => wonIds),
    days: withMarks({}, marks),
  };
}

export const resultsOfLogs = (logs: readonly Log[], kindUnder: KindUnder): Results =>
  resultsOf(
    logs.length === 1 ? logs[0].totals : totalsOfLogs(logs, kindUnder),
    logs.flatMap(gamesIn).sort(byTime),
  );
