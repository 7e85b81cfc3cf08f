import { isText } from '../storage/shapes.js';

const DAY_MS = 86_400_000;

/** The latest daily deal that was won, and how many days in a row end with it. */
export interface DailyRun {
  readonly day: string;
  readonly run: number;
}

/** The local date, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isDay = (value: unknown): boolean => isText(value) && !isNaN(Date.parse(value));

const daysSince = ({ day }: DailyRun, later: string) => (Date.parse(later) - Date.parse(day)) / DAY_MS;

/** A run lives on through the day after its last win. */
export const runOn = (daily: DailyRun | null, day: string): number =>
  daily && daysSince(daily, day) <= 1 ? daily.run : 0;

export const withDayWon = (daily: DailyRun | null, day: string): DailyRun =>
  daily && daysSince(daily, day) <= 0 ? daily : { day, run: runOn(daily, day) + 1 };
