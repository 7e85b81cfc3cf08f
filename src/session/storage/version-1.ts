// Migrates what version 1 stored: one item each for all games, settings and statistics.
import { addDays, isDay } from '../../core/day.js';
import type { Engine } from '../../core/engine.js';
import { isObject } from '../../core/errors.js';
import { Attempt } from '../attempt.js';
import type { PlayedRecord } from '../played-record.js';
import { textOfMoves } from '../move-text.js';
import { dealSlotId, pageSlotId } from '../slot-ids.js';
import { MAX_DAYS, withMarks } from '../statistics/days.js';
import { isEntry, type Entry } from '../statistics/results.js';
import { isSum, type Stats } from '../statistics/stats.js';
import { isInProgress, type SavedAttempt } from './format.js';
import type { Choices } from './saved-choices.js';
import { isCount, isFlag, isText, listOf, mapOf, orNull, shaped, type Check } from './shapes.js';
import type { Store } from './store.js';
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
  earlier: mapOf(isSum),
  games: listOf(isEntry),
  wonIds: listOf(isText),
  daily: orNull(shaped({ day: isDay, run: isCount })),
});

function importStats({ results }: Store, { earlier, games, wonIds, daily }: OldStats): void {
  const known = new Set([...results.all.games.map(({ id }) => id), ...results.all.wonIds]);
  const length = Math.min(daily?.run ?? 0, MAX_DAYS);
  const streak = Array.from({ length }, (_, back) => [addDays(daily!.day, -back), 'won'] as const);
  results.amendTotals((totals) => ({
    ...totals,
    // A sum does not say which games are in it, so it is taken only once.
    earlier: totals.hasVersion1 ? totals.earlier : { ...totals.earlier, ...earlier },
    wonIds: [...new Set([...wonIds.filter((id) => !games.some((game) => game.id === id)), ...totals.wonIds])],
    days: withMarks(totals.days, streak),
    hasVersion1: true,
  }));
  results.add(...games.filter(({ id }) => !known.has(id)));
}

function importChoices({ choices }: Store, old: { choices: Choices }): void {
  choices.merge(Object.fromEntries(Object.entries(old.choices).filter((entry) => choices.isValid(...entry))));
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

/** A daily deal gets its own slot. Any other game stays with its page, whose key has not changed. */
function importGames({ slots, results }: Store, old: OldGames, engine: Engine): void {
  const games = [
    ...old.tables.map(({ page, round }) => ({ page, attempt: converted(engine, round) })),
    ...old.tables.flatMap(({ page, displaced }) =>
      displaced ? { page, attempt: converted(engine, displaced) } : [],
    ),
  ];
  const bySlot = new Map<string, SavedAttempt[]>();
  for (const [index, { page, attempt }] of games.entries()) {
    const { record } = attempt;
    // A game that was replaced on one page may have been continued on another.
    const isRepeat = games.findIndex((other) => other.attempt.record.id === record.id) < index;
    const id = record.day ? dealSlotId(record) : pageSlotId(page);
    if (!isRepeat) bySlot.set(id, [...(bySlot.get(id) ?? []), attempt]);
  }
  for (const [index, [id, [round, ...others]]] of [...bySlot].entries()) {
    // These stamps keep the order of the games, and are below the stamp of anything played since.
    const stamp = bySlot.size - index;
    slots.merge({
      id,
      page: null,
      stamp,
      revision: 0,
      round,
      displaced: others.filter(isInProgress),
      isPaused: false,
    });
  }
  const begunDays = games.flatMap(({ attempt }) => (isInProgress(attempt) && attempt.record.day) || []);
  const marks = begunDays.map((day) => [day, 'begun'] as const);
  if (marks.length) results.amendTotals((totals) => ({ ...totals, days: withMarks(totals.days, marks) }));
}

/** The migration is idempotent, so it may be interrupted. The old items are removed once the new ones are saved. */
export function importVersion1(engine: Engine, items: StoredItems, store: Store): void {
  function migrate<Old extends object>(
    kind: string,
    isValid: Check,
    use: (store: Store, old: Old, engine: Engine) => void,
  ) {
    // Version 1 went on under `game-2` when it could not read `game`.
    for (const name of items.namesFrom(kind).filter((name) => /^\w+(-\d+)?$/.test(name))) {
      const old = items.read<Old>(name, isValid, 1);
      if (!old) continue;
      try {
        use(store, old, engine);
        items.removeWhenSaved(name);
      } catch (error) {
        items.setAside(name, (error as Error).message);
      }
    }
  }
  migrate('stats', areOldStats, importStats);
  migrate('settings', shaped({ choices: isObject }), importChoices);
  migrate('game', areOldGames, importGames);
}
