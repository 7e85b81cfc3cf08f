import { isObject } from '../../core/errors.js';
import { isDay, withDayWon, type DailyRun } from './days.js';
import { isCount, isNumber, isText, listOf, orNull, shaped } from '../storage/shapes.js';

/** The statistics of one rule set. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to now. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Of the games won; where the score is money, as in Vegas, of all that are over. */
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** The sum of all scores where they are money, and otherwise 0. */
  readonly balance: number;
}

const OUTCOMES = ['open', 'won', 'lost'] as const;

export interface Entry {
  readonly id: string;
  readonly rules: string;
  readonly deal: string;
  readonly result: (typeof OUTCOMES)[number];
  readonly score: number | null;
  readonly timeMs: number;
  readonly moves: number;
  readonly home: number;
}

/** Recent games are kept one by one, so that they merge by id. Older ones are only summed up. */
export interface Results {
  readonly resets: number;
  readonly earlier: Readonly<Record<string, Stats>>;
  readonly games: readonly Entry[];
  /** Outlives a reset, which must not let a game be won twice. */
  readonly wonIds: readonly string[];
  readonly daily: DailyRun | null;
}

const GAMES_KEPT = 200;
const OPEN_GAMES_SPARED = 20;
const GAMES_MERGED = 20;

export const NO_RESULTS: Results = { resets: 0, earlier: {}, games: [], wonIds: [], daily: null };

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

/** Whether the score under a `rulesKey` is money. */
export type IsMoney = (rules: string) => boolean;

const better = (pick: typeof Math.min, held: number | null, value: number | null) =>
  value === null ? held : pick(held ?? value, value);

function counting(stats: Stats, { rules, result, score, timeMs, moves }: Entry, isMoney: IsMoney): Stats {
  const isWon = result === 'won';
  const streak = isWon ? stats.streak + 1 : result === 'lost' ? 0 : stats.streak;
  const isScoreFinal = isWon || (result === 'lost' && isMoney(rules));
  return {
    played: stats.played + 1,
    won: stats.won + Number(isWon),
    streak,
    bestStreak: Math.max(stats.bestStreak, streak),
    bestScore: better(Math.max, stats.bestScore, isScoreFinal ? score : null),
    bestTimeMs: better(Math.min, stats.bestTimeMs, isWon ? timeMs : null),
    fewestMoves: better(Math.min, stats.fewestMoves, isWon ? moves : null),
    balance: stats.balance + (isMoney(rules) ? score! : 0),
  };
}

export const gamesUnder = (results: Results, rules: string): Entry[] =>
  results.games.filter((entry) => entry.rules === rules);

export const statsOf = (results: Results, rules: string, isMoney: IsMoney): Stats =>
  gamesUnder(results, rules).reduce(
    (stats, entry) => counting(stats, entry, isMoney),
    results.earlier[rules] ?? NO_STATS,
  );

const entryFor = (results: Results, id: string) => results.games.find((entry) => entry.id === id);

export const isOpen = (results: Results, id: string): boolean => entryFor(results, id)?.result === 'open';

/** Adds a game or brings it up to date. The same results when there is nothing new. */
export function withEntry(results: Results, entry: Entry, isMoney: IsMoney): Results {
  const held = entryFor(results, entry.id);
  if (held?.result === 'won' || JSON.stringify(held) === JSON.stringify(entry)) return results;
  const games = [...results.games.filter((other) => other !== held), entry];
  if (games.length <= GAMES_KEPT) return { ...results, games };

  // A game that is open in another tab would count twice if it were summed up and then went on.
  const firstOver = games.slice(0, OPEN_GAMES_SPARED).findIndex(({ result }) => result !== 'open');
  const oldest = games.splice(Math.max(firstOver, 0), 1)[0];
  const summed = counting(results.earlier[oldest.rules] ?? NO_STATS, oldest, isMoney);
  return { ...results, games, earlier: { ...results.earlier, [oldest.rules]: summed } };
}

export const withWin = (results: Results, id: string, day: string | null): Results => ({
  ...results,
  wonIds: [...results.wonIds, id].slice(-GAMES_KEPT),
  daily: day ? withDayWon(results.daily, day) : results.daily,
});

export const afterReset = ({ resets, wonIds }: Results): Results => ({
  ...NO_RESULTS,
  resets: resets + 1,
  wonIds,
});

/** Two tabs that write at one moment overwrite each other. This puts back what `held` lost that way. */
export function merged(stored: Results, held: Results, isMoney: IsMoney): Results {
  // A game that is missing may instead have been summed up, unless the two are still close.
  const { games } = stored;
  const isClose =
    games.length < GAMES_KEPT || games.slice(GAMES_KEPT / 2).some(({ id }) => entryFor(held, id));
  if (stored === held || stored === NO_RESULTS || stored.resets !== held.resets || !isClose) return stored;
  return held.games.slice(-GAMES_MERGED).reduce((results, entry) => {
    const other = entryFor(stored, entry.id);
    if (entry.result !== 'won') return other ? results : withEntry(results, entry, isMoney);
    if (other?.result === 'won') return results;
    const daily = (held.daily?.day ?? '') > (results.daily?.day ?? '') ? held.daily : results.daily;
    return withWin(withEntry({ ...results, daily }, entry, isMoney), entry.id, null);
  }, stored);
}

const isStats = shaped({
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  bestScore: orNull(isNumber),
  bestTimeMs: orNull(isNumber),
  fewestMoves: orNull(isCount),
  balance: isNumber,
});

const isEntry = shaped({
  id: isText,
  rules: isText,
  deal: isText,
  result: (result) => OUTCOMES.includes(result as Entry['result']),
  score: orNull(isNumber),
  timeMs: isNumber,
  moves: isCount,
  home: isCount,
});

export const areResults = shaped({
  resets: isCount,
  earlier: (earlier) => isObject(earlier) && Object.values(earlier).every(isStats),
  games: listOf(isEntry),
  wonIds: listOf(isText),
  daily: orNull(shaped({ day: isDay, run: isCount })),
});
