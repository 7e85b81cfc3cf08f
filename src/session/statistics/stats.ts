// Turns the results of games into statistics.
import type { ScoreKind } from '../../variant.js';
import { isCount, isDuration, isWhole, listOf, optional, orNull, shaped } from '../storage/shapes.js';
import type { Entry } from './results.js';

/** The statistics of one rule set. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to now. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The best among the games that were won. In Vegas and Golf, losses and dead ends count too. */
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** The sum of all scores if they are money, and otherwise 0. */
  readonly balance: number;
}

/**
 * Statistics in a form that can be added to another device's. A streak depends on the order of the games on
 * all devices, so the streaks here are those at the time `streakAt`, and the later outcomes are listed.
 */
export interface Sum extends Stats {
  /** Missing in the sums of earlier releases, which counts as 0: their streaks come before every outcome. */
  readonly streakAt?: number;
  /** The time of each win, and the negated time of each loss. */
  readonly outcomes?: readonly number[];
}

export const NO_SUM: Sum = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestScore: null,
  bestTimeMs: null,
  fewestMoves: null,
  balance: 0,
  streakAt: -1,
};

function best(pick: typeof Math.min, values: readonly (number | null | undefined)[]): number | null {
  const known = values.filter((value) => typeof value === 'number');
  return known.length ? pick(...known) : null;
}

export const bestScoreOf = (kind: ScoreKind, scores: readonly (number | null | undefined)[]): number | null =>
  best(kind === 'strokes' ? Math.min : Math.max, scores);

export function sumOf(games: readonly Entry[], kind: ScoreKind): Sum {
  const wins = games.filter(({ result }) => result === 'won');
  const ended = games.filter(({ result }) => result !== 'open');
  const scores = (kind === 'points' ? wins : ended).map(({ score }) => score);
  return {
    ...NO_SUM,
    played: games.length,
    won: wins.length,
    bestScore: bestScoreOf(kind, [...scores, ...games.map(({ deadEndScore }) => deadEndScore)]),
    bestTimeMs: best(
      Math.min,
      wins.map(({ timeMs }) => timeMs),
    ),
    fewestMoves: best(
      Math.min,
      wins.map(({ moves }) => moves),
    ),
    balance: kind === 'money' ? games.reduce((total, { score }) => total + score!, 0) : 0,
    outcomes: ended.map(({ result, at }) => (at || 1) * (result === 'won' ? 1 : -1)),
  };
}

export function added(a: Sum, b: Sum, kind: ScoreKind): Sum {
  // The later streak already includes the games of the earlier one. If both have the same time, take the shorter.
  const [{ streak, streakAt }] = [a, b].sort(
    (x, y) => (y.streakAt ?? 0) - (x.streakAt ?? 0) || x.streak - y.streak,
  );
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    streak,
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    bestScore: bestScoreOf(kind, [a.bestScore, b.bestScore]),
    bestTimeMs: best(Math.min, [a.bestTimeMs, b.bestTimeMs]),
    fewestMoves: best(Math.min, [a.fewestMoves, b.fewestMoves]),
    balance: a.balance + b.balance,
    streakAt,
    outcomes: [...(a.outcomes ?? []), ...(b.outcomes ?? [])].sort((x, y) => Math.abs(x) - Math.abs(y)),
  };
}

/** The figures that make sense for several rule sets together. Scores and running streaks cannot be compared. */
export type Total = Pick<Stats, 'played' | 'won' | 'bestStreak' | 'bestTimeMs' | 'fewestMoves'>;

export const totalOf = (all: readonly Total[]): Total => ({
  played: all.reduce((sum, { played }) => sum + played, 0),
  won: all.reduce((sum, { won }) => sum + won, 0),
  bestStreak: Math.max(0, ...all.map(({ bestStreak }) => bestStreak)),
  bestTimeMs: best(
    Math.min,
    all.map(({ bestTimeMs }) => bestTimeMs),
  ),
  fewestMoves: best(
    Math.min,
    all.map(({ fewestMoves }) => fewestMoves),
  ),
});

/** The statistics of a sum, with its streaks followed up to a time. */
export function statsAt(time: number, { streakAt = 0, outcomes = [], ...stats }: Sum): Stats {
  let { streak, bestStreak } = stats;
  for (const outcome of outcomes.filter((at) => Math.abs(at) > streakAt && Math.abs(at) <= time)) {
    streak = outcome > 0 ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { ...stats, streak, bestStreak };
}

export const isSum = shaped({
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  bestScore: orNull(isWhole),
  bestTimeMs: orNull(isDuration),
  fewestMoves: orNull(isCount),
  balance: isWhole,
  streakAt: optional(isWhole),
  outcomes: optional(listOf(isWhole)),
});
