// Keeps the size of the results bounded: old games are summed, and old devices are summed into an archive.
import { fingerprint } from '../../core/random.js';
import { gamesIn, mergedLogs, since, stampOf, totalsOfLogs, type Log, type Logs } from './logs.js';
import { keysOf, NO_TOTALS, sumUnder, winsAndDays } from './results.js';
import type { Entry, KindUnder, Results, Totals } from './results.js';
import { statsAt, type Sum } from './stats.js';

const OPEN_GAMES_KEPT = 200;
const OUTCOMES_KEPT = 300;
/** A device is retired if it is not among the latest five, and the devices after it hold 200 entries. */
const DEVICES_ALWAYS_KEPT = 5;
const ENTRIES_BEFORE_RETIRING = 200;
const MAX_DEVICES = 100;
const RETIRED_DEVICES_REMEMBERED = 2000;
/** The id of an archive is this, followed by the fingerprint of the first device in it. */
const ARCHIVE = 'archive';

export interface Context {
  /** The results of all devices, before the summing. */
  readonly all: Results;
  readonly kindUnder: KindUnder;
  /** A lost game that is still in a save slot can be continued and won. */
  readonly isInSlot: (attemptId: string) => boolean;
}

/** Drops the oldest outcomes of a sum, after following the streaks through them over the games of all devices. */
function trimmed(sum: Sum, key: string, { all, kindUnder }: Context): Sum {
  const { outcomes = [] } = sum;
  if (outcomes.length <= OUTCOMES_KEPT) return sum;
  const whole = sumUnder(all, key, kindUnder);
  const streakAt = Math.max(Math.abs(outcomes.at(-OUTCOMES_KEPT - 1)!), whole.streakAt ?? 0);
  const { streak, bestStreak } = statsAt(streakAt, whole);
  return { ...sum, streak, bestStreak, streakAt, outcomes: outcomes.slice(-OUTCOMES_KEPT) };
}

/** Adds entries to totals. `entries` must include the games that the totals held open. */
export function summed(
  totals: Totals,
  entries: readonly Entry[],
  otherLogs: readonly Log[],
  context: Context,
): Totals {
  const { all, kindUnder, isInSlot } = context;
  // An entry is left out if a later one, perhaps on another device, has replaced it.
  const leaving = new Set(entries);
  const current = all.games.filter((entry) => leaving.has(entry));
  const open = current
    .filter(({ id, result }) => result === 'open' || (result === 'lost' && isInSlot(id)))
    .slice(-OPEN_GAMES_KEPT);
  const games = current.filter((entry) => !open.includes(entry));

  const keys = [...new Set([...Object.keys(totals.earlier), ...games.flatMap(keysOf)])];
  const sumOfKey = (key: string) =>
    trimmed(sumUnder({ earlier: totals.earlier, games }, key, kindUnder), key, context);
  const listedElsewhere = new Set(otherLogs.flatMap(gamesIn).map(({ id }) => id));
  const endedIds = games.flatMap(({ id, result }) => (result === 'open' ? [] : id));
  return {
    ...totals,
    ...winsAndDays(totals, current),
    earlier: Object.fromEntries(keys.map((key) => [key, sumOfKey(key)])),
    open,
    endedIds: [...(totals.endedIds ?? []), ...endedIds].filter((id) => listedElsewhere.has(id)),
    summedAt: Math.max(totals.summedAt ?? 0, stampOf({ totals, entries })),
  };
}

/** The largest first. */
const archivesIn = (logs: Logs) =>
  Object.entries(logs)
    .filter(([, { totals }]) => totals.retired)
    .sort(([, a], [, b]) => b.totals.through - a.totals.through);

/** A device's entries from before this time are in an archive. It is 0 for a device that was never retired. */
export const retiredAt = (logs: Logs, deviceId: string): number =>
  Math.max(
    0,
    ...archivesIn(logs).map(([, { totals }]) => (totals.retired![fingerprint(deviceId)] ?? -1) + 1),
  );

/** Removes what the archives already hold, so that an old copy of a retired device does not count twice. */
export function withoutRetired(logs: Logs): Logs {
  // Two devices may each have started an archive of the same old logs.
  const archives: Record<string, Log> = {};
  for (const [id, log] of archivesIn(logs)) {
    const firstDevice = id.slice(ARCHIVE.length);
    if (!Object.values(archives).some(({ totals }) => firstDevice in totals.retired!)) archives[id] = log;
  }
  const devices = Object.entries(logs).flatMap(([id, log]) => {
    const time = retiredAt(archives, id);
    const rest = time > (log.totals.resetAt ?? 0) ? since(log, time) : log;
    return log.totals.retired || (time && !rest.entries.length) ? [] : [[id, rest] as const];
  });
  return mergedLogs(archives, Object.fromEntries(devices));
}

/** Without `storage-key` every visit is a new device, so the logs of old devices must not pile up. */
export function withOldDevicesRetired(logs: Logs, ownLog: Log, context: Context): Logs {
  let laterEntries = 0;
  const retiring = Object.entries(logs)
    .filter(([, { totals }]) => !totals.retired)
    .sort(([, a], [, b]) => stampOf(b) - stampOf(a))
    .filter(([, { entries }], index) => {
      const isOld = index >= DEVICES_ALWAYS_KEPT && laterEntries >= ENTRIES_BEFORE_RETIRING;
      laterEntries += entries.length;
      return isOld || index >= MAX_DEVICES;
    })
    .reverse();
  if (!retiring.length) return logs;

  const newArchive: [string, Log] = [
    ARCHIVE + fingerprint(retiring[0][0]),
    { totals: NO_TOTALS, entries: [] },
  ];
  const [archiveId, archive] = archivesIn(logs).at(0) ?? newArchive;
  const leaving = [archive, ...retiring.map(([, log]) => log)];
  const staying = Object.entries(logs).filter(([, log]) => !leaving.includes(log));
  const otherLogs = [ownLog, ...staying.map(([, log]) => log)];
  const retired = [
    ...Object.entries(archive.totals.retired ?? {}),
    ...retiring.map(([id, log]) => [fingerprint(id), stampOf(log)] as const),
  ].sort(([, a], [, b]) => a - b);
  const totals: Totals = {
    ...summed(totalsOfLogs(leaving, context.kindUnder), leaving.flatMap(gamesIn), otherLogs, context),
    // Of two copies of an archive, the one that has taken in more devices wins.
    through: archive.totals.through + retiring.length,
    resetAt: archive.totals.resetAt,
    retired: Object.fromEntries(retired.slice(-RETIRED_DEVICES_REMEMBERED)),
  };
  return mergedLogs(Object.fromEntries(staying), { [archiveId]: { totals, entries: [] } });
}
