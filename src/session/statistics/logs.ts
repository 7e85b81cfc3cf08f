// The results of several devices. Sums cannot be told apart as games can, so each device adds only to a log of its
// own, and holds the latest copy that it has seen of the others'. That is why a merge can be repeated or reordered.
import { byContents, mergedByName } from '../storage/canonical.js';
import { listOf, shaped } from '../storage/shapes.js';
import { marksIn, withMarks } from './days.js';
import {
  added,
  isEntry,
  isTotals,
  NO_TOTALS,
  resultsOf,
  type Entry,
  type KindUnder,
  type Results,
  type Totals,
} from './results.js';

export interface Log {
  readonly totals: Totals;
  /** Those after the totals, oldest first. */
  readonly entries: readonly Entry[];
}

/** By the id of their device. */
export type Logs = Readonly<Record<string, Log>>;

export const isLog = shaped({ totals: isTotals, entries: listOf(isEntry) });

export const gamesIn = ({ totals, entries }: Log): Entry[] => [...totals.open, ...entries];

export const byTime = (a: Entry, b: Entry): number => (a.at ?? 0) - (b.at ?? 0);

/** When it last changed. */
export const stampOf = ({ totals, entries }: Log): number =>
  entries.reduce((latest, { at = 0 }) => Math.max(latest, at), totals.resetAt ?? 0);

/** Without all that came before a reset. The ids of its wins stay, so that no game can be won twice. */
export function since({ totals, entries }: Log, resetAt = totals.resetAt ?? 0): Log {
  const { through, wonIds, hasVersion1 } = totals;
  const isNewReset = resetAt > (totals.resetAt ?? 0);
  return {
    totals: isNewReset ? { ...NO_TOTALS, through, wonIds, hasVersion1, resetAt } : totals,
    entries: entries.filter(({ at = 0 }) => at >= resetAt).sort(byTime),
  };
}

/** A reset erases what was known where it was made, and nothing that the log's device has added since. */
export const erased = (log: Log): Log => since(log, stampOf(log) + 1);

/**
 * The entries of another copy of a log that this one has never had. There are none unless its device has lost
 * some to full storage, or its storage was copied and both went on.
 */
export function missingFrom(log: Log, copy: Log): Entry[] {
  const { summedAt = 0, resetAt = 0 } = log.totals;
  const known = new Map(gamesIn(log).map((entry) => [entry.id, entry]));
  return copy.entries.filter(
    ({ id, at = 0 }) =>
      at > Math.max(summedAt, resetAt - 1, known.get(id)?.at ?? 0) && known.get(id)?.result !== 'won',
  );
}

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

export function resultsOfLogs(logs: readonly Log[], kindUnder: KindUnder): Results {
  if (logs.length === 1) return resultsOf(logs[0].totals, logs[0].entries);
  const sums = logs.map(({ totals }) => totals);
  const totals: Totals = {
    ...NO_TOTALS,
    earlier: mergedByName(
      sums.map(({ earlier }) => earlier),
      (a, b, key) => added(a, b, kindUnder(key)),
    ),
    endedIds: sums.flatMap(({ endedIds = [] }) => endedIds),
    wonIds: sums.flatMap(({ wonIds }) => wonIds),
    days: withMarks(
      {},
      sums.flatMap(({ days }) => marksIn(days)),
    ),
  };
  return resultsOf(totals, logs.flatMap(gamesIn).sort(byTime));
}
