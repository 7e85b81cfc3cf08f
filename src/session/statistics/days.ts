import { addDays, isDay } from '../../core/day.js';
import { isObject } from '../../core/errors.js';

/** From the lowest to the highest. Only a day that is `won` on time extends a streak. */
const MARKS = ['none', 'begun', 'late', 'won'] as const;

export type Mark = (typeof MARKS)[number];

/** For each month, `YYYY-MM`, one letter for each day's mark. `nnwwb` means won on the 3rd and 4th, and begun on the 5th. */
export type Days = Readonly<Record<string, string>>;

/** The player's progress with the daily deals. */
export interface Daily {
  readonly today: string;
  /** The streak of days won in a row. It lasts until the end of the day after its last win. */
  readonly run: number;
  readonly bestRun: number;
  readonly days: Readonly<Record<string, 'won' | 'begun'>>;
}

const MONTHS_KEPT = 240;
export const MAX_DAYS = MONTHS_KEPT * 31;

const rankOf = (initial = 'n') => MARKS.findIndex((mark) => mark[0] === initial);

const dayIn = (month: string, number: number) => `${month}-${String(number).padStart(2, '0')}`;

export const areDays = (days: unknown): boolean =>
  isObject(days) &&
  Object.entries(days).every(
    ([month, marks]) =>
      typeof marks === 'string' && /^[nblw]+$/.test(marks) && isDay(dayIn(month, marks.length)),
  );

/** A mark is never lowered, so marks can be added in any order and more than once. */
export function withMarks(days: Days, marks: readonly (readonly [day: string, mark: Mark])[]): Days {
  const months = { ...days };
  for (const [day, mark] of marks) {
    const [month, index] = [day.slice(0, 7), Number(day.slice(8)) - 1];
    const held = (months[month] ?? '').padEnd(index, 'n');
    if (MARKS.indexOf(mark) > rankOf(held[index]))
      months[month] = held.slice(0, index) + mark[0] + held.slice(index + 1);
  }
  return Object.fromEntries(Object.entries(months).sort().slice(-MONTHS_KEPT));
}

export const markOn = (months: Days, day: string): Mark =>
  MARKS[rankOf(months[day.slice(0, 7)]?.[Number(day.slice(8)) - 1])];

export const marksIn = (months: Days): [day: string, mark: Mark][] =>
  Object.entries(months).flatMap(([month, initials]) =>
    [...initials].map((initial, index): [string, Mark] => [dayIn(month, index + 1), MARKS[rankOf(initial)]]),
  );

export function dailyOn(months: Days, today: string): Daily {
  const days: Record<string, 'won' | 'begun'> = {};
  // For each day that was won on time, the length of the streak up to that day.
  const streaks = new Map<string, number>();
  for (const [day, mark] of marksIn(months)) {
    if (mark !== 'none') days[day] = mark === 'begun' ? 'begun' : 'won';
    if (mark === 'won') streaks.set(day, (streaks.get(addDays(day, -1)) ?? 0) + 1);
  }
  const run = streaks.get(today) ?? streaks.get(addDays(today, -1)) ?? 0;
  return { today, run, bestRun: Math.max(0, ...streaks.values()), days };
}
