import { rulesKey } from '../../core/engine.js';
import { isObject } from '../../core/errors.js';
import { cardsHome } from '../../games/klondike/engine/position.js';
import { fingerprint } from '../../core/random.js';
import { isDay, withDayWon, type DailyRun } from './days.js';
import type { Round } from '../round.js';
import { isCount, isNumber, isText, listOf, orNull, shaped } from '../storage/shapes.js';

/** The statistics of one rule set. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to now. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Of the games won; in Vegas, of all that are over. */
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** The sum of all Vegas scores; 0 under other scoring. */
  readonly balance: number;
}

const RESULTS = ['open', 'won', 'lost'] as const;

export interface Entry {
  readonly id: string;
  readonly rules: string;
  readonly deal: string;
  readonly result: (typeof RESULTS)[number];
  readonly score: number | null;
  readonly timeMs: number;
  readonly moves: number;
  readonly home: number;
}

/** Recent games are kept one by one, so that they merge by id. Older ones are only summed up. */
export interface Ledger {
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

export const EMPTY_LEDGER: Ledger = { resets: 0, earlier: {}, games: [], wonIds: [], daily: null };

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

const isVegas = (rules: string) => rules.includes('vegas');

const better = (pick: typeof Math.min, held: number | null, value: number | null) =>
  value === null ? held : pick(held ?? value, value);

function counting(stats: Stats, { rules, result, score, timeMs, moves }: Entry): Stats {
  const isWon = result === 'won';
  const streak = isWon ? stats.streak + 1 : result === 'lost' ? 0 : stats.streak;
  const isScoreFinal = isWon || (result === 'lost' && isVegas(rules));
  return {
    played: stats.played + 1,
    won: stats.won + Number(isWon),
    streak,
    bestStreak: Math.max(stats.bestStreak, streak),
    bestScore: better(Math.max, stats.bestScore, isScoreFinal ? score : null),
    bestTimeMs: better(Math.min, stats.bestTimeMs, isWon ? timeMs : null),
    fewestMoves: better(Math.min, stats.fewestMoves, isWon ? moves : null),
    balance: stats.balance + (isVegas(rules) ? score! : 0),
  };
}

export const gamesUnder = (ledger: Ledger, rules: string): Entry[] =>
  ledger.games.filter((entry) => entry.rules === rules);

export const statsOf = (ledger: Ledger, rules: string): Stats =>
  gamesUnder(ledger, rules).reduce(counting, { ...(ledger.earlier[rules] ?? NO_STATS) });

export function entryOf({ id, game, score, clock }: Round, result: Entry['result']): Entry {
  const rules = rulesKey(game.rules);
  const entry = { id, rules, deal: fingerprint(game.deal), result };
  // An open game says only what the balance needs, so that few of its moves rewrite the ledger.
  return result === 'open'
    ? { ...entry, score: isVegas(rules) ? score : null, timeMs: 0, moves: 0, home: 0 }
    : { ...entry, score, timeMs: clock.elapsedMs, moves: game.moveCount, home: cardsHome(game.position) };
}

const entryFor = (ledger: Ledger, id: string) => ledger.games.find((entry) => entry.id === id);

export const isOpen = (ledger: Ledger, id: string): boolean => entryFor(ledger, id)?.result === 'open';

/** Adds a game or brings it up to date. The same ledger when there is nothing new. */
export function withEntry(ledger: Ledger, entry: Entry): Ledger {
  const held = entryFor(ledger, entry.id);
  if (held?.result === 'won' || JSON.stringify(held) === JSON.stringify(entry)) return ledger;
  const games = [...ledger.games.filter((other) => other !== held), entry];
  if (games.length <= GAMES_KEPT) return { ...ledger, games };

  // A game that is open in another tab would count twice if it were summed up and then went on.
  const firstOver = games.slice(0, OPEN_GAMES_SPARED).findIndex(({ result }) => result !== 'open');
  const oldest = games.splice(Math.max(firstOver, 0), 1)[0];
  const summed = counting(ledger.earlier[oldest.rules] ?? NO_STATS, oldest);
  return { ...ledger, games, earlier: { ...ledger.earlier, [oldest.rules]: summed } };
}

export const withWin = (ledger: Ledger, id: string, day: string | null): Ledger => ({
  ...ledger,
  wonIds: [...ledger.wonIds, id].slice(-GAMES_KEPT),
  daily: day ? withDayWon(ledger.daily, day) : ledger.daily,
});

export const afterReset = ({ resets, wonIds }: Ledger): Ledger => ({
  ...EMPTY_LEDGER,
  resets: resets + 1,
  wonIds,
});

/** Two tabs that write at one moment overwrite each other. This puts back what `held` lost that way. */
export function merged(stored: Ledger, held: Ledger): Ledger {
  // A game that is missing may instead have been summed up, unless the two are still close.
  const { games } = stored;
  const isClose =
    games.length < GAMES_KEPT || games.slice(GAMES_KEPT / 2).some(({ id }) => entryFor(held, id));
  if (stored === held || stored === EMPTY_LEDGER || stored.resets !== held.resets || !isClose) return stored;
  return held.games.slice(-GAMES_MERGED).reduce((ledger, entry) => {
    const other = entryFor(stored, entry.id);
    if (entry.result !== 'won') return other ? ledger : withEntry(ledger, entry);
    if (other?.result === 'won') return ledger;
    const daily = (held.daily?.day ?? '') > (ledger.daily?.day ?? '') ? held.daily : ledger.daily;
    return withWin(withEntry({ ...ledger, daily }, entry), entry.id, null);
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
  result: (result) => RESULTS.includes(result as Entry['result']),
  score: orNull(isNumber),
  timeMs: isNumber,
  moves: isCount,
  home: isCount,
});

export const isLedger = shaped({
  resets: isCount,
  earlier: (earlier) => isObject(earlier) && Object.values(earlier).every(isStats),
  games: listOf(isEntry),
  wonIds: listOf(isText),
  daily: orNull(shaped({ day: isDay, run: isCount })),
});
