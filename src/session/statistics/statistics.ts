import { dayAt, HOUR_MS, latestDayAt } from '../../core/day.js';
import { DIFFICULTY_LEVELS, type DifficultyLevel } from '../../core/difficulty.js';
import { rulesKey, rulesOfKey } from '../../core/engine.js';
import { memoized } from '../../core/memo.js';
import { fingerprint } from '../../core/random.js';
import type { Attempt } from '../attempt.js';
import type { Model } from '../model.js';
import { compareWin, type Comparison } from './bests.js';
import { dailyOn, markOn, type Daily, type Mark } from './days.js';
import {
  FULL_PROGRESS,
  challengeKey,
  challengeKeysIn,
  difficultyKey,
  rulesKeysIn,
  statsOf,
} from './results.js';
import type { Entry, KindUnder, Results } from './results.js';
import { bestScoreOf, totalOf, type Stats, type Total } from './stats.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store' | 'notifier'>;

/** A daily deal that was begun on its day is still on time for this long after midnight. */
const GRACE_MS = 3 * HOUR_MS;

/** Yesterday's deal can stay on the table for this long before midnight is noticed. */
const LEEWAY_MS = 60_000;

/** A game that is continued after this many other results gets a new entry, so that it is not summed as old. */
const MAX_RESULTS_BEHIND = 100;

/** Counts the games that are played, and gives the statistics, bests and days. */
export class Statistics {
  readonly #deps: Dependencies;
  readonly #kindUnder: KindUnder;
  readonly #stats = memoized((results: Results, rules: string) => statsOf(results, rules, this.#kindUnder));
  readonly #dailyOn = memoized(dailyOn);

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#kindUnder = deps.variant.scoring.kindUnder;
  }

  /** The same object until a result or the day changes. */
  get daily(): Daily {
    return this.#dailyOn(this.#results.all.days, this.#deps.options.today);
  }

  /** Unlike `daily`, this tells a late win from a win on time. */
  markOn(day: string): Mark {
    return markOn(this.#results.all.days, day);
  }

  /** The challenges under all rules. One that is met counts as won. */
  get challenges(): Total {
    const results = this.#results.all;
    return totalOf(challengeKeysIn(results).map((key) => statsOf(results, key, this.#kindUnder)));
  }

  get hasResults(): boolean {
    return this.#results.all.games.length > 0;
  }

  isMoneyUnder(rules: object): boolean {
    return this.#kindUnder(rulesKey(rules)) === 'money';
  }

  /** The same object until a result changes. */
  statsUnder(rules: object): Stats {
    return this.#stats(this.#results.all, rulesKey(rules));
  }

  /** The statistics of these rules and of every other rule set that has been played, the most played first. */
  statsByRules(current: object): { readonly rules: object; readonly stats: Stats }[] {
    const results = this.#results.all;
    return [...new Set([rulesKey(current), ...rulesKeysIn(results)])]
      .flatMap((key) => {
        const rules = rulesOfKey(this.#deps.variant, key);
        return rules ? { rules, stats: statsOf(results, key, this.#kindUnder) } : [];
      })
      .sort((a, b) => b.stats.played - a.stats.played);
  }

  statsByDifficulty(...ruleSets: object[]): readonly (readonly [DifficultyLevel, Total])[] {
    const statsAt = (level: DifficultyLevel, rules: object) =>
      statsOf(this.#results.all, difficultyKey(rulesKey(rules), level), this.#kindUnder);
    return DIFFICULTY_LEVELS.map((level) => [level, totalOf(ruleSets.map((rules) => statsAt(level, rules)))]);
  }

  /** The recent games that are over, oldest first. */
  gamesUnder(...ruleSets: object[]): Entry[] {
    const keys = ruleSets.map(rulesKey);
    return this.#results.all.games.filter(
      ({ rules, result, isSetUp }) => keys.includes(rules) && result !== 'open' && !isSetUp,
    );
  }

  /** Challenges have different goals, so they set no bests. */
  comparisonOf({ id, challenge }: Attempt): Comparison | undefined {
    return challenge ? undefined : compareWin(this.#results.all, id, this.#kindUnder);
  }

  /** Counts an attempt that has had a move, unless it was set up or has been won before. */
  countOpen(attempt: Attempt): void {
    if (attempt.setupMoves || this.#results.resultOf(attempt.id) === 'won') return;
    const entry = this.#entryOf(attempt, 'open');
    const isSame = ({ id, result, score, isDeadEnd }: Entry) =>
      id === entry.id &&
      score === entry.score &&
      isDeadEnd === entry.isDeadEnd &&
      (result === 'open' || !!isDeadEnd);
    if (!this.#results.all.games.slice(-MAX_RESULTS_BEHIND).some(isSame)) this.#results.add(entry);
  }

  /** Only an open attempt can become a loss. */
  countLoss(attempt: Attempt): void {
    if (this.#results.resultOf(attempt.id) === 'open') this.#results.add(this.#entryOf(attempt, 'lost'));
  }

  /** The player has moved on to this attempt, so every other game that is at a dead end is lost. */
  countDeadEndsBefore({ id }: Attempt): void {
    const left = this.#results.all.games.filter(
      (game) => game.isDeadEnd && game.result === 'open' && game.id !== id,
    );
    this.#results.add(...left.map((game) => ({ ...game, result: 'lost' as const })));
  }

  /** Returns false if an attempt with this id was won before, in this tab or another. */
  countWin(attempt: Attempt): boolean {
    this.#results.refresh();
    if (this.#results.resultOf(attempt.id) === 'won') return false;
    this.#results.add(this.#entryOf(attempt, 'won'));
    return true;
  }

  /** A resumed game may have ended without a result, for example because storage was nearly full. */
  countIfEnded(attempt: Attempt): void {
    if (this.#results.resultOf(attempt.id) !== 'open') return;
    if (attempt.isWon) this.countWin(attempt);
    else if (attempt.isDeadEnd) this.countOpen(attempt);
  }

  reset(): void {
    this.#results.reset();
    this.#deps.notifier.changed();
  }

  get #results() {
    return this.#deps.store.results;
  }

  #entryOf(attempt: Attempt, result: Entry['result']): Entry {
    const { id, game, score, elapsedMs, day, difficulty, setupMoves, isDeadEnd, challenge } = attempt;
    const rules = rulesKey(game.rules);
    const kind = this.#kindUnder(rules);
    const home = Math.round(this.#deps.variant.scoring.progress(game) * FULL_PROGRESS);
    // A game that goes on records only what the balance needs, so that few of its moves write a result.
    const figures =
      result === 'open' && !isDeadEnd
        ? { score: kind === 'money' ? score : null, timeMs: 0, moves: 0, home: 0 }
        : { score, timeMs: elapsedMs, moves: game.moveCount, home };
    const earlier = this.#results.all.games.find((entry) => entry.id === id);
    const deadEndScore = bestScoreOf(kind, [
      earlier?.deadEndScore,
      isDeadEnd && kind !== 'points' ? score : null,
    ]);
    return {
      id,
      rules: challenge ? challengeKey(rules) : rules,
      deal: fingerprint(game.deal),
      result,
      ...figures,
      ...(isDeadEnd && { isDeadEnd }),
      ...(deadEndScore !== null && { deadEndScore }),
      // A day that has not begun anywhere on earth cannot be won yet.
      ...(day && day <= latestDayAt(Date.now()) && { day, isOnTime: this.#isOnTime(day, result) }),
      ...(difficulty && !challenge && { difficulty }),
      ...(setupMoves > 0 && { isSetUp: true }),
    };
  }

  /** The player's tomorrow is on time too, because a friend's or a server's day may begin earlier. */
  #isOnTime(day: string, result: Entry['result']): boolean {
    const { options } = this.#deps;
    const wasCurrent = (msAgo: number) =>
      day >= dayAt(Date.now() - msAgo, options.page.timeZone) || day === options.dayAt(Date.now() - msAgo);
    const wasBegunOnTime = this.#results.all.games.some((entry) => entry.day === day && entry.isOnTime);
    return wasCurrent(LEEWAY_MS) || (wasBegunOnTime && (result !== 'won' || wasCurrent(GRACE_MS)));
  }
}
