// Calendar days are written `YYYY-MM-DD`, so they can be compared and sorted as text.
import { badOption } from './errors.js';
import { memoized } from './memo.js';

export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** The date is polled, because one long timer would miss midnight if the device sleeps or its clock is changed. */
export const DAY_CHECK_MS = 30_000;

const utcDay = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const ms = Date.parse(value);
  // Some JavaScript engines read 30 February as 2 March.
  return !isNaN(ms) && utcDay(ms) === value;
}

export const addDays = (day: string, count: number): string => utcDay(Date.parse(day) + count * DAY_MS);

/** Counts from 1 January 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

const formatIn = memoized(
  (timeZone: string) =>
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
);

/** The day at a moment in an IANA time zone. An empty zone means the zone of this device. */
export function dayAt(ms: number, timeZone: string): string {
  if (!timeZone) return utcDay(ms - new Date(ms).getTimezoneOffset() * 60_000);
  const parts = formatIn(timeZone).formatToParts(ms);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)!.value).join('-');
}

/** Time zones run from 12 hours behind UTC to 14 hours ahead of it. */
export const earliestDayAt = (ms: number): string => utcDay(ms - 12 * HOUR_MS);
export const latestDayAt = (ms: number): string => utcDay(ms + 14 * HOUR_MS);

/** Returns the text if it is a valid day or is empty, and throws otherwise. */
export function checkDay(name: string, text: string): string {
  if (text && !isDay(text)) throw badOption(name, 'a date written YYYY-MM-DD', text);
  return text;
}

export function checkTimeZone(name: string, text: string): string {
  try {
    if (text) formatIn(text);
    return text;
  } catch {
    throw badOption(name, 'an IANA name such as Europe/Berlin', text);
  }
}

/** Months are written `YYYY-MM`. */
export const monthOf = (day: string): string => day.slice(0, 7);

export const daysOf = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter(
    (day) => monthOf(day) === month,
  );

/** The same day in another month, or the last day of that month if it is too short. */
export function addMonths(day: string, count: number): string {
  const first = new Date(`${monthOf(day)}-01`);
  const days = daysOf(monthOf(utcDay(first.setUTCMonth(first.getUTCMonth() + count))));
  return days[Math.min(Number(day.slice(8)), days.length) - 1];
}

/** From 1 for Monday to 7 for Sunday, as `Intl` counts. */
export const weekdayOf = (day: string): number => new Date(day).getUTCDay() || 7;
