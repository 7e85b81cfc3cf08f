import { isSpareTable } from '../table-ids.js';
import { byContents } from './canonical.js';
import { holds, spareFor, unfinishedOn, type SavedTable } from './format.js';

export const TABLES_KEPT = 60;

export const latestFirst = (a: SavedTable, b: SavedTable): number =>
  b.stamp - a.stamp ||
  b.revision - a.revision ||
  b.round.record.elapsedMs - a.round.record.elapsedMs ||
  byContents(b, a);

const firstOfEach = (tables: readonly SavedTable[]) =>
  tables.filter(({ id }, index) => tables.findIndex((other) => other.id === id) === index);

/**
 * The latest version of each table, whatever their order. A game that has lost its table to another
 * device's gets a spare one, for as long as it is open and has not gone on elsewhere.
 */
export function mergedTables(
  versions: readonly SavedTable[],
  isOpen: (roundId: string) => boolean,
): SavedTable[] {
  const sorted = [...versions].sort(latestFirst);
  const winners = firstOfEach(sorted);
  const spares = sorted
    .filter((table) => !winners.includes(table))
    .flatMap((loser) => unfinishedOn(loser).map((round) => spareFor(loser, round)));
  const tables = firstOfEach([...winners, ...spares].sort(latestFirst));

  const hasGoneOn = (roundId: string, { stamp }: SavedTable) =>
    tables.some((other) => !isSpareTable(other.id) && other.stamp >= stamp && holds(other, roundId));
  const isNeeded = (spare: SavedTable) =>
    unfinishedOn(spare).some(({ record: { id } }) => isOpen(id) && !hasGoneOn(id, spare));
  return tables.filter((table) => !isSpareTable(table.id) || isNeeded(table)).slice(0, TABLES_KEPT);
}
