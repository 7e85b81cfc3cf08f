// The achievements. Their ids are stored and exported, so an id never changes. Each has two texts in `locales`.
import { dailyOn, marksIn, type Days } from '../session/statistics/days.js';
import { difficultyKey, rulesKeysIn, type Results } from '../session/statistics/results.js';
import { daysOfAll, isCompleted, progressInMonth, statsUnder, type Progress } from './progress.js';

interface Achievement {
  /** The achievement is offered only in a collection that has this game, and `count` then gets only that game. */
  readonly game?: string;
  /** The achievement is offered only in a collection of several games, and needs a count of one for each. */
  readonly isForEachGame?: boolean;
  /** The count that earns it. The default is 1. */
  readonly needed?: number;
  /** Left out if the stored results cannot show the achievement. It is then earned at the moment of a win. */
  readonly count?: (games: readonly Progress[]) => number;
}

type Count = NonNullable<Achievement['count']>;

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
const most = (numbers: readonly number[]) => Math.max(0, ...numbers);

const inAllGames =
  (count: (game: Progress) => number): Count =>
  (games) =>
    sum(games.map(count));

const wins = inAllGames(({ total }) => total.won);

/** A rule set's key is its values with spaces between them, such as `3 standard unlimited`. */
const winsUnder = (rules: RegExp) =>
  inAllGames(({ results }) =>
    sum(rulesKeysIn(results).map((key) => (rules.test(key) ? statsUnder(results, key).won : 0))),
  );

const expertWins = inAllGames(({ results }) =>
  sum(rulesKeysIn(results).map((key) => statsUnder(results, difficultyKey(key, 'expert')).won)),
);

const winsInARow: Count = (games) => most(games.map(({ total }) => total.bestStreak));

/** The recent games that are neither set up nor challenges, oldest first. */
const recentGames = (results: Results) => {
  const keys = rulesKeysIn(results);
  return results.games.filter(({ rules, isSetUp }) => !isSetUp && keys.includes(rules));
};

const comebacks = inAllGames(({ results }) => {
  const games = recentGames(results);
  const wasLost = (deal: string, before: number) =>
    games.slice(0, before).some((game) => game.deal === deal && game.result === 'lost');
  return games.filter(({ result, deal }, index) => result === 'won' && wasLost(deal, index)).length;
});

const completedDays = (days: Days) => marksIn(days).flatMap(([day]) => (isCompleted(days, day) ? day : []));

/** The best streak does not depend on which day it is. */
const bestDailyStreak: Count = (games) => dailyOn(daysOfAll(games), '2000-01-01').bestRun;

const mostDailiesInADay: Count = (games) =>
  most(
    completedDays(daysOfAll(games)).map(
      (day) => games.filter(({ results }) => isCompleted(results.days, day)).length,
    ),
  );

const goldMedals: Count = (games) => {
  const days = daysOfAll(games);
  return Object.keys(days).filter((month) => progressInMonth(days, month).medal === 'gold').length;
};

const QUICK_WIN_MS = 3 * 60_000;
const GOLF_SCORE = -5;

const ACHIEVEMENTS = {
  'first-win': { count: wins },
  'wins-25': { count: wins, needed: 25 },
  'wins-250': { count: wins, needed: 250 },
  'every-game': { count: inAllGames(({ total }) => Math.min(total.won, 1)), isForEachGame: true },
  'in-a-row': { count: winsInARow, needed: 5 },
  unaided: {},
  comeback: { count: comebacks },
  expert: { count: expertWins },
  'challenges-25': { count: inAllGames(({ challenges }) => challenges.won), needed: 25 },
  'first-daily': { count: (games) => completedDays(daysOfAll(games)).length },
  'streak-7': { count: bestDailyStreak, needed: 7 },
  'streak-30': { count: bestDailyStreak, needed: 30 },
  'every-daily': { count: mostDailiesInADay, isForEachGame: true },
  'gold-month': { count: goldMedals },
  'klondike-draw-3': { game: 'klondike', count: winsUnder(/^3 /) },
  'klondike-quick': {
    game: 'klondike',
    count: inAllGames(({ total }) => Number((total.bestTimeMs ?? Infinity) < QUICK_WIN_MS)),
  },
  'freecell-two-cells': { game: 'freecell', count: winsUnder(/^[12]$/) },
  'spider-two-suits': { game: 'spider', count: winsUnder(/^[24]$/) },
  'spider-four-suits': { game: 'spider', count: winsUnder(/^4$/) },
  'pyramid-one-pass': { game: 'pyramid', count: winsUnder(/^1$/) },
  'tripeaks-in-a-row': { game: 'tripeaks', count: winsInARow, needed: 3 },
  'golf-five-under': {
    game: 'golf',
    count: inAllGames(
      ({ results }) => recentGames(results).filter(({ score }) => score! <= GOLF_SCORE).length,
    ),
  },
} as const satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof ACHIEVEMENTS;

export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

export interface Standing {
  readonly id: AchievementId;
  readonly count: number;
  readonly needed: number;
}

/** The player's progress towards each achievement that can be earned with these games. */
export function standingsOf(games: readonly { name: string; progress: Progress }[]): Standing[] {
  return ACHIEVEMENT_IDS.flatMap((id) => {
    const { game, isForEachGame, needed = 1, count }: Achievement = ACHIEVEMENTS[id];
    const counted = games.filter(({ name }) => !game || name === game).map(({ progress }) => progress);
    if (counted.length < (isForEachGame ? 2 : 1)) return [];
    return { id, count: count?.(counted) ?? 0, needed: isForEachGame ? counted.length : needed };
  });
}
