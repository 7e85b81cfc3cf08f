import { isDay } from '../../core/day.js';
import { isGrade, type Grade } from '../../core/difficulty.js';
import type { ScoreKind, Scoring } from '../../variant.js';
import {
  isCount,
  isDuration,
  isFlag,
  isStamp,
  isText,
  isWhole,
  listOf,
  mapOf,
  oneOf,
  optional,
  orNull,
  shaped,
} from '../storage/shapes.js';
import { areDays, withMarks, type Days, type Mark } from './days.js';

/** The statistics of one rule set. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to now. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Of the games won; in Vegas and in Golf, of all that are over. */
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** The sum of all scores where they are money, and otherwise 0. */
  readonly balance: number;
}

const OUTCOMES = ['open', 'won', 'lost'] as const;

export const FULL_PROGRESS = 52;

/** How one game stands. */
export interface Entry {
  readonly id: string;
  readonly rules: string;
  readonly deal: string;
  readonly result: (typeof OUTCOMES)[number];
  readonly score: number | null;
  readonly timeMs: number;
  readonly moves: number;
  /** How near it came to a win, up to `FULL_PROGRESS`. */
  readonly home: number;
  /** For a daily deal: its day, and whether it was won on that day or, until it is won, begun on it. */
  readonly day?: string;
  readonly isOnTime?: boolean;
  readonly difficulty?: Grade;
  /** It began with `setup-moves`, and so counts in no figure. */
  readonly isSetUp?: boolean;
  /** When it was entered, which orders it among those of other devices. */
  readonly at?: number;
}

/** Old games, summed up. */
export interface Totals {
  /** The number of the last result that is in them. */
  readonly through: number;
  /** By `rulesKey`, and again by `gradeKey`. */
  readonly earlier: Readonly<Record<string, Stats>>;
  /** Those that may yet be finished, and would count twice if they had been summed. */
  readonly open: readonly Entry[];
  readonly wonIds: readonly string[];
  /** Games that are in them, and that another device's log still lists. */
  readonly endedIds?: readonly string[];
  readonly days: Days;
  readonly hasVersion1: boolean;
  /** The time of the last entry that is in them. */
  readonly summedAt?: number;
  /** Entries from before this time have been erased. */
  readonly resetAt?: number;
}

/** The totals and the games after them, each game once. */
export interface Results extends Pick<Totals, 'earlier' | 'wonIds' | 'days'> {
  readonly games: readonly Entry[];
}

const WON_IDS_KEPT = 200;
const OPEN_GAMES_KEPT = 200;

export const NO_TOTALS: Totals = {
  through: 0,
  earlier: {},
  open: [],
  wonIds: [],
  days: {},
  hasVersion1: false,
};

const NO_STATS: Stats = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestScore: null,
  bestTimeMs: null,
  fewestMoves: null,
  balance: 0,
};

export type KindUnder = Scoring['kindUnder'];

const better = (pick: typeof Math.min, held: number | null, value: number | null) =>
  value === null ? held : pick(held ?? value, value);

const bestOf = (kind: ScoreKind) => (kind === 'strokes' ? Math.min : Math.max);

function counting(stats: Stats, { rules, result, score, timeMs, moves }: Entry, kindUnder: KindUnder): Stats {
  const kind = kindUnder(rules);
  const isWon = result === 'won';
  const streak = isWon ? stats.streak + 1 : result === 'lost' ? 0 : stats.streak;
  const isScoreFinal = isWon || (result === 'lost' && kind !== 'points');
  return {
    played: stats.played + 1,
    won: stats.won + Number(isWon),
    streak,
    bestStreak: Math.max(stats.bestStreak, streak),
    bestScore: better(bestOf(kind), stats.bestScore, isScoreFinal ? score : null),
    bestTimeMs: better(Math.min, stats.bestTimeMs, isWon ? timeMs : null),
    fewestMoves: better(Math.min, stats.fewestMoves, isWon ? moves : null),
    balance: stats.balance + (kind === 'money' ? score! : 0),
  };
}

/** Two devices' sums as one. Which of their games came last is not known, so the streak is the one that both have. */
export const added = (a: Stats, b: Stats, kind: ScoreKind): Stats => ({
  played: a.played + b.played,
  won: a.won + b.won,
  streak: Math.min(a.streak, b.streak),
  bestStreak: Math.max(a.bestStreak, b.bestStreak),
  bestScore: better(bestOf(kind), a.bestScore, b.bestScore),
  bestTimeMs: better(Math.min, a.bestTimeMs, b.bestTimeMs),
  fewestMoves: better(Math.min, a.fewestMoves, b.fewestMoves),
  balance: a.balance + b.balance,
});

/** Stands where a `rulesKey` does, for those of its games that were dealt at one grade. It is stored. */
export const gradeKey = (rules: string, grade: Grade): string => `${rules}/${grade}`;

/** The keys of all the statistics that a game counts in. */
const keysOf = ({ rules, difficulty, isSetUp }: Entry): string[] =>
  isSetUp ? [] : difficulty ? [rules, gradeKey(rules, difficulty)] : [rules];

export const gamesUnder = ({ games }: Results, key: string): Entry[] =>
  games.filter((entry) => keysOf(entry).includes(key));

export const statsOf = (results: Results, key: string, kindUnder: KindUnder): Stats =>
  gamesUnder(results, key).reduce(
    (stats, entry) => counting(stats, entry, kindUnder),
    results.earlier[key] ?? NO_STATS,
  );

export const isOpen = ({ games }: Results, attemptId: string): boolean =>
  games.some(({ id, result }) => id === attemptId && result === 'open');

const markOf = ({ result, isOnTime }: Entry): Mark =>
  result !== 'won' ? 'begun' : isOnTime ? 'won' : 'late';

function winsAndDays({ wonIds, days }: Totals, games: readonly Entry[]): Pick<Totals, 'wonIds' | 'days'> {
  const wins = games.flatMap(({ id, result }) => (result === 'won' ? id : []));
  const marks = games.flatMap((entry) => (entry.day ? [[entry.day, markOf(entry)] as const] : []));
  return { wonIds: [...wonIds, ...wins].slice(-WON_IDS_KEPT), days: withMarks(days, marks) };
}

/** A game's latest entry takes the place of the others, but a win is never taken back. */
export function resultsOf(totals: Totals, entries: readonly Entry[]): Results {
  const settled = new Set([...totals.wonIds, ...(totals.endedIds ?? [])]);
  const byId = new Map<string, Entry>();
  for (const entry of [...totals.open, ...entries]) {
    if (settled.has(entry.id)) continue;
    if (entry.result === 'won') settled.add(entry.id);
    byId.delete(entry.id);
    byId.set(entry.id, entry);
  }
  const games = [...byId.values()];
  return { earlier: totals.earlier, games, ...winsAndDays(totals, games) };
}

/** `old` are the games that leave the log, and those that the totals held open and that still are. */
export function folded(totals: Totals, old: readonly Entry[], kindUnder: KindUnder): Totals {
  const open = old.filter(({ result }) => result === 'open').slice(-OPEN_GAMES_KEPT);
  const earlier = { ...totals.earlier };
  for (const entry of old.filter((entry) => !open.includes(entry))) {
    for (const key of keysOf(entry)) earlier[key] = counting(earlier[key] ?? NO_STATS, entry, kindUnder);
  }
  return { ...totals, earlier, open, ...winsAndDays(totals, old) };
}

export const isStats = shaped({
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  bestScore: orNull(isWhole),
  bestTimeMs: orNull(isDuration),
  fewestMoves: orNull(isCount),
  balance: isWhole,
});

export const isEntry = shaped({
  id: isText,
  rules: isText,
  deal: isText,
  result: oneOf(OUTCOMES),
  score: orNull(isWhole),
  timeMs: isDuration,
  moves: isCount,
  home: isCount,
  day: optional(isDay),
  difficulty: optional(isGrade),
  at: optional(isStamp),
});

export const isTotals = shaped({
  through: isCount,
  earlier: mapOf(isStats),
  open: listOf(isEntry),
  wonIds: listOf(isText),
  endedIds: optional(listOf(isText)),
  days: areDays,
  hasVersion1: isFlag,
  summedAt: optional(isStamp),
  resetAt: optional(isStamp),
});
