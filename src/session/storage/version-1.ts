// Reads what version 1 stored, which was one item each for all games, settings and statistics.
import { addDays, isDay } from '../../core/day.js';
import type { Engine } from '../../core/engine.js';
import { isObject } from '../../core/errors.js';
import { Attempt, type PlayedRecord } from '../attempt.js';
import { textOfMoves } from '../move-text.js';
import { MOST_DAYS, withMarks } from '../statistics/days.js';
import { isEntry, isStats, type Entry, type Stats } from '../statistics/results.js';
import { dealSlotId, pageSlotId } from '../slot-ids.js';
import { isInProgress, type SavedAttempt } from './format.js';
import type { SavedChoices } from './saved-choices.js';
import type { SavedResults } from './saved-results.js';
import type { SavedSlots } from './saved-slots.js';
import { isCount, isFlag, isText, listOf, mapOf, orNull, shaped, type Check } from './shapes.js';
import type { StoredItems } from './stored-items.js';

interface OldAttempt extends Pick<SavedAttempt, 'moveCount' | 'redoStops' | 'automatic'> {
  readonly record: PlayedRecord;
  readonly isBegun: boolean;
  readonly day: string | null;
}

interface OldGames {
  /** Latest first. */
  readonly tables: readonly { page: string; round: OldAttempt; displaced: OldAttempt | null }[];
}

interface OldStats {
  readonly earlier: Readonly<Record<string, Stats>>;
  readonly games: readonly Entry[];
  readonly wonIds: readonly string[];
  readonly daily: { readonly day: string; readonly run: number } | null;
}

const isOldAttempt = shaped({
  record: shaped({ id: isText, moves: listOf(isText), undosUsed: isCount, hintsUsed: isCount }),
  moveCount: isCount,
  redoStops: listOf(isCount),
  automatic: listOf(isCount),
  isBegun: isFlag,
  day: orNull(isDay),
});

const areOldGames = shaped({
  tables: listOf(shaped({ page: isText, round: isOldAttempt, displaced: orNull(isOldAttempt) })),
});

const areOldStats = shaped({
  earlier: mapOf(isStats),
  games: listOf(isEntry),
  wonIds: listOf(isText),
  daily: orNull(shaped({ day: isDay, run: isCount })),
});

interface Dependencies {
  readonly engine: Engine;
  readonly items: StoredItems;
  readonly slots: SavedSlots;
  readonly choices: SavedChoices;
  readonly results: SavedResults;
}

function importStats({ results }: Dependencies, { earlier, games, wonIds, daily }: OldStats): void {
  const { games: known, wonIds: knownWins } = results.all;
  const isNew = ({ id, result }: Entry) =>
    !knownWins.includes(id) &&
    !known.some((other) => other.id === id && (other.result !== 'open' || result === 'open'));
  const run = daily
    ? Array.from({ length: Math.min(daily.run, MOST_DAYS) }, (_, back) => addDays(daily.day, -back))
    : [];
  results.amendTotals((totals) => ({
    ...totals,
    // Sums cannot be told apart as games can, so they are taken only once.
    earlier: totals.hasVersion1 ? totals.earlier : { ...totals.earlier, ...earlier },
    wonIds: [...new Set([...wonIds.filter((id) => !games.some((game) => game.id === id)), ...totals.wonIds])],
    days: withMarks(
      totals.days,
      run.map((day) => [day, 'won']),
    ),
    hasVersion1: true,
  }));
  results.add(...games.filter(isNew));
}

function importChoices({ choices }: Dependencies, old: { choices: Record<string, unknown> }): void {
  for (const [name, choice] of Object.entries(old.choices)) {
    if (choices.isKnown(name, choice) && !choices.all[name]) choices.set(name, choice);
  }
}

/** Throws if the game cannot be replayed. */
function converted(engine: Engine, { record, isBegun, day, ...history }: OldAttempt): SavedAttempt {
  const isWon = Attempt.fromRecord(engine, record).isWon && history.moveCount === record.moves.length;
  // Version 1 did not mark a daily deal that came from a link.
  const date = day ?? (isDay(record.seed) ? record.seed : undefined);
  return {
    ...history,
    record: { ...record, moves: textOfMoves(record.moves), day: date },
    stage: isWon ? 'won' : isBegun ? 'begun' : 'dealt',
  };
}

/** A daily deal gets a table of its own. Any other game stays with its page, whose key is still the same. */
function importGames({ engine, slots, results }: Dependencies, old: OldGames): void {
  // A round that one page had displaced may have gone on at another.
  const placed = [
    ...old.tables.map(({ page, round: attempt }) => ({ page, attempt: converted(engine, attempt) })),
    ...old.tables.flatMap(({ page, displaced: replaced }) =>
      replaced ? { page, attempt: converted(engine, replaced) } : [],
    ),
  ];
  const bySlot = new Map<string, SavedAttempt[]>();
  for (const [index, { page, attempt }] of placed.entries()) {
    const { record } = attempt;
    const isRepeat = placed.findIndex((other) => other.attempt.record.id === record.id) < index;
    const id = record.day ? dealSlotId(record) : pageSlotId(page);
    if (!isRepeat) bySlot.set(id, [...(bySlot.get(id) ?? []), attempt]);
  }
  // Their stamps keep their order, and are below that of anything played since.
  for (const [index, [id, [attempt, ...others]]] of [...bySlot].entries()) {
    const displaced = others.filter(isInProgress);
    const stamp = bySlot.size - index;
    slots.merge({ id, page: null, stamp, revision: 0, round: attempt, displaced, isPaused: false });
  }
  const begunDays = placed.flatMap(({ attempt }) => (isInProgress(attempt) && attempt.record.day) || []);
  const marks = begunDays.map((day) => [day, 'begun'] as const);
  if (marks.length) results.amendTotals((totals) => ({ ...totals, days: withMarks(totals.days, marks) }));
}

/** Takes it all in, and gives the names of the items that are then no longer needed. Twice is as once. */
export function importVersion1(deps: Dependencies): string[] {
  const { items } = deps;
  const imported: string[] = [];
  function take<Old extends object>(
    kind: string,
    isSound: Check,
    use: (deps: Dependencies, old: Old) => void,
  ) {
    // Version 1 went on under `game-2` when it could not read `game`.
    for (const name of items.namesFrom(kind).filter((name) => /^\w+(-\d+)?$/.test(name))) {
      const old = items.read<Old>(name, isSound, 1);
      if (!old) continue;
      try {
        use(deps, old);
        imported.push(name);
      } catch (error) {
        items.setAside(name, (error as Error).message);
      }
    }
  }
  take('stats', areOldStats, importStats);
  take('settings', shaped({ choices: isObject }), importChoices);
  take('game', areOldGames, importGames);
  return imported;
}
