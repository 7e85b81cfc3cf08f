// The results of games, as they are stored. See src/session/storage/README.md.
import { isDay } from '../../core/day.js';
import { isDifficultyLevel, type DifficultyLevel } from '../../core/difficulty.js';
import type { Scoring } from '../../variant.js';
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
import { added, isSum, NO_SUM, statsAt, sumOf, type Stats, type Sum } from './stats.js';

const OUTCOMES = ['open', 'won', 'lost'] as const;

export const FULL_PROGRESS = 52;

/** The result of one game so far. */
export interface Entry {
  readonly id: string;
  /** The `rulesKey`, or the `challengeKey` of it. */
  readonly rules: string;
  readonly deal: string;
  readonly result: (typeof OUTCOMES)[number];
  readonly score: number | null;
  readonly timeMs: number;
  readonly moves: number;
  /** How near the game came to a win, up to `FULL_PROGRESS`. */
  readonly home: number;
  /** The game has no moves left. It becomes a loss when the player moves on to another game. */
  readonly isDeadEnd?: boolean;
  /** The best score at any dead end of this game, under rules where a loss keeps its score. */
  readonly deadEndScore?: number;
  /** For a daily deal: its day, and whether it was won on time or, while it is not won, begun on time. */
  readonly day?: string;
  readonly isOnTime?: boolean;
  readonly difficulty?: DifficultyLevel;
  /** The game began with `setup-moves`, so it counts in no statistics. */
  readonly isSetUp?: boolean;
  /** When the entry was made. This orders it among the entries of other devices. */
  readonly at?: number;
}

/** Old games, summed up. */
export interface Totals {
  /** The number of the last entry that is included. */
  readonly through: number;
  /** The sums by `rulesKey`, and again by `difficultyKey`. */
  readonly earlier: Readonly<Record<string, Sum>>;
  /** Games that may still be won. They would count twice then if they had been summed. */
  readonly open: readonly Entry[];
  readonly wonIds: readonly string[];
  /** Games that are summed here, but that another device's log still lists. */
  readonly endedIds?: readonly string[];
  readonly days: Days;
  readonly hasVersion1: boolean;
  /** The time of the last entry that is included. */
  readonly summedAt?: number;
  /** Entries from before this time have been erased. */
  readonly resetAt?: number;
  /** Only in an archive: the devices whose games it holds, each with the time of its last game. */
  readonly retired?: Readonly<Record<string, number>>;
}

/** The totals and the games after them, with each game listed once. */
export interface Results extends Pick<Totals, 'earlier' | 'wonIds' | 'days'> {
  readonly games: readonly Entry[];
}

export type KindUnder = Scoring['kindUnder'];

const WON_IDS_KEPT = 200;

export const NO_TOTALS: Totals = {
  through: 0,
  earlier: {},
  open: [],
  wonIds: [],
  days: {},
  hasVersion1: false,
};

/** The key of the statistics for one difficulty within a rule set. It is stored. */
export const difficultyKey = (rules: string, difficulty: DifficultyLevel): string => `${rules}/${difficulty}`;

const CHALLENGES = '/challenge';

/** What the entry of a challenge has as its `rules`. This keeps it out of the statistics of ordinary games. */
export const challengeKey = (rules: string): string => rules + CHALLENGES;

const keysIn = ({ earlier, games }: Results) => [
  ...new Set([...Object.keys(earlier), ...games.flatMap(keysOf)]),
];

/** The keys of all the statistics that a game counts in. */
export const keysOf = ({ rules, difficulty, isSetUp }: Entry): string[] =>
  isSetUp ? [] : difficulty ? [rules, difficultyKey(rules, difficulty)] : [rules];

/** The `rulesKey` of each rule set that has a counted game. */
export const rulesKeysIn = (results: Results): string[] =>
  keysIn(results).filter((key) => !key.includes('/'));

export const challengeKeysIn = (results: Results): string[] =>
  keysIn(results).filter((key) => key.endsWith(CHALLENGES));

export const gamesUnder = (games: readonly Entry[], key: string): Entry[] =>
  games.filter((entry) => keysOf(entry).includes(key));

export function sumUnder(
  { earlier, games }: Pick<Results, 'earlier' | 'games'>,
  key: string,
  kindUnder: KindUnder,
): Sum {
  const kind = kindUnder(key);
  return added(earlier[key] ?? NO_SUM, sumOf(gamesUnder(games, key), kind), kind);
}

export const statsOf = (results: Results, key: string, kindUnder: KindUnder): Stats =>
  statsAt(Infinity, sumUnder(results, key, kindUnder));

const markOf = ({ result, isOnTime }: Entry): Mark =>
  result !== 'won' ? 'begun' : isOnTime ? 'won' : 'late';

export function winsAndDays(
  { wonIds, days }: Totals,
  games: readonly Entry[],
): Pick<Totals, 'wonIds' | 'days'> {
  const wins = games.flatMap(({ id, result }) => (result === 'won' ? id : []));
  const marks = games.flatMap((entry) => (entry.day ? [[entry.day, markOf(entry)] as const] : []));
  return { wonIds: [...wonIds, ...wins].slice(-WON_IDS_KEPT), days: withMarks(days, marks) };
}

/** A game's latest entry replaces its earlier ones, but a win is never taken back. */
export function resultsOf(totals: Totals, entries: readonly Entry[]): Results {
  const settled = new Set([...totals.wonIds, ...(totals.endedIds ?? [])]);
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    if (settled.has(entry.id)) continue;
    if (entry.result === 'won') settled.add(entry.id);
    byId.delete(entry.id);
    byId.set(entry.id, entry);
  }
  const games = [...byId.values()];
  return { earlier: totals.earlier, games, ...winsAndDays(totals, games) };
}

export const isEntry = shaped({
  id: isText,
  rules: isText,
  deal: isText,
  result: oneOf(OUTCOMES),
  score: orNull(isWhole),
  timeMs: isDuration,
  moves: isCount,
  home: isCount,
  deadEndScore: optional(isWhole),
  day: optional(isDay),
  difficulty: optional(isDifficultyLevel),
  at: optional(isStamp),
});

export const isTotals = shaped({
  through: isCount,
  earlier: mapOf(isSum),
  open: listOf(isEntry),
  wonIds: listOf(isText),
  endedIds: optional(listOf(isText)),
  days: areDays,
  hasVersion1: isFlag,
  summedAt: optional(isStamp),
  resetAt: optional(isStamp),
  retired: optional(mapOf(isStamp)),
});
