// What the player has done in each game, and in all of them together.
import { daysOf } from '../core/day.js';
import { marksIn, markOn, withMarks, type Days } from '../session/statistics/days.js';
import { resultsOfLogs } from '../session/statistics/logs.js';
import { challengeKeysIn, rulesKeysIn, statsOf, type Results } from '../session/statistics/results.js';
import { totalOf, type Stats, type Total } from '../session/statistics/stats.js';
import type { Contents } from '../session/storage/exported-data.js';
import { unfinishedIn } from '../session/storage/format.js';

/** The player's progress in one game. */
export interface Progress {
  readonly results: Results;
  /** Under all rules together. */
  readonly total: Total;
  /** A challenge that is met counts as won. */
  readonly challenges: Total;
  readonly hasUnfinishedGame: boolean;
}

/** The profile compares no scores, so their kind does not matter. */
const kindUnder = () => 'points' as const;

export const statsUnder = (results: Results, key: string): Stats => statsOf(results, key, kindUnder);

export function progressIn({ tables, results: logs }: Pick<Contents, 'tables' | 'results'>): Progress {
  const results = resultsOfLogs(Object.values(logs), kindUnder);
  return {
    results,
    total: totalOf(rulesKeysIn(results).map((key) => statsUnder(results, key))),
    challenges: totalOf(challengeKeysIn(results).map((key) => statsUnder(results, key))),
    // A slot may hold an old copy of a game that has since been won on another device.
    hasUnfinishedGame: tables.flatMap(unfinishedIn).some(({ record }) => !results.wonIds.includes(record.id)),
  };
}

export const NO_PROGRESS = progressIn({ tables: [], results: {} });

/** Each day has the best mark that it has in any game. */
export const daysOfAll = (games: readonly Progress[]): Days =>
  withMarks(
    {},
    games.flatMap(({ results }) => marksIn(results.days)),
  );

export const isCompleted = (days: Days, day: string): boolean => ['won', 'late'].includes(markOn(days, day));

export type Medal = 'bronze' | 'silver' | 'gold';

export interface MonthProgress {
  /** The days on which a daily was completed, on time or later. */
  readonly completed: number;
  readonly medal: Medal | undefined;
  /** The next medal, and the days that it needs in all. Undefined after gold. */
  readonly next: { readonly medal: Medal; readonly days: number } | undefined;
}

export function progressInMonth(days: Days, month: string): MonthProgress {
  const all = daysOf(month);
  const completed = all.filter((day) => isCompleted(days, day)).length;
  const medals = [
    { medal: 'bronze', days: 10 },
    { medal: 'silver', days: 20 },
    { medal: 'gold', days: all.length },
  ] as const;
  return {
    completed,
    medal: medals.findLast((step) => step.days <= completed)?.medal,
    next: medals.find((step) => step.days > completed),
  };
}
