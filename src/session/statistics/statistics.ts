import { addDays, dayAt } from '../../core/day.js';
import { GRADES, type Grade } from '../../core/difficulty.js';
import { rulesKey } from '../../core/engine.js';
import { memoized } from '../../core/memo.js';
import { fingerprint } from '../../core/random.js';
import type { Scoring } from '../../variant.js';
import type { Attempt } from '../attempt.js';
import type { Model } from '../model.js';
import { compareWin, type Comparison } from './bests.js';
import { dailyOn, type Daily } from './days.js';
import {
  FULL_PROGRESS,
  gamesUnder,
  gradeKey,
  isOpen,
  statsOf,
  type Entry,
  type Results,
  type Stats,
} from './results.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store' | 'notifier'>;

/** A daily deal that was begun on its day is still on time this long after midnight. */
const GRACE_MS = 3 * 3_600_000;

/** Yesterday's deal can stay on the table this long before midnight is noticed. */
const LEEWAY_MS = 60_000;

/** An open game this far down the results is entered again when it goes on, so that it is never summed up. */
const MOST_RESULTS_BEHIND = 100;

/** Counts the games played, and answers for results, bests and days. */
export class Statistics {
  readonly #deps: Dependencies;
  readonly #sum = memoized((results: Results, rules: string) => statsOf(results, rules, this.#kindUnder));
  readonly #sumGrades = memoized((results: Results, rules: string) =>
    GRADES.map((grade) => [grade, statsOf(results, gradeKey(rules, grade), this.#kindUnder)] as const),
  );
  readonly #compare = memoized((results: Results, id: string) => compareWin(results, id, this.#kindUnder));
  readonly #dailyOn = memoized(dailyOn);

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The same object until a result or the day changes. */
  get daily(): Daily {
    const { options } = this.#deps;
    return this.#dailyOn(this.#results.days, options.today);
  }

  isMoneyUnder(rules: object): boolean {
    return this.#kindUnder(rulesKey(rules)) === 'money';
  }

  /** Summed again only when a result has changed. */
  statsUnder(rules: object): Stats {
    return this.#sum(this.#results, rulesKey(rules));
  }

  gradesUnder(rules: object): readonly (readonly [Grade, Stats])[] {
    return this.#sumGrades(this.#results, rulesKey(rules));
  }

  /** The recent games that are over, oldest first. */
  gamesUnder(rules: object): Entry[] {
    return gamesUnder(this.#results, rulesKey(rules)).filter(({ result }) => result !== 'open');
  }

  comparisonOf({ id }: Attempt): Comparison | undefined {
    return this.#compare(this.#results, id);
  }

  /** Whether a round has been counted, and is not yet over. */
  isOpen(attemptId: string): boolean {
    return isOpen(this.#results, attemptId);
  }

  /** Counts a round that has had a move, unless it was set up or has been won before. */
  countOpen(attempt: Attempt): void {
    const { results } = this.#deps.store;
    const { games, wonIds } = this.#results;
    if (attempt.setupMoves || wonIds.includes(attempt.id)) return;
    const entry = this.#entryOf(attempt, 'open');
    const isEntered = games
      .slice(-MOST_RESULTS_BEHIND)
      .some(({ id, result, score }) => id === entry.id && result === 'open' && score === entry.score);
    if (!isEntered) results.add(entry);
  }

  /** Only an open round can become a loss. */
  countLoss(attempt: Attempt): void {
    const { results } = this.#deps.store;
    if (this.isOpen(attempt.id)) results.add(this.#entryOf(attempt, 'lost'));
  }

  /** False when a round with this id was won before, here or in another tab. */
  countWin(attempt: Attempt): boolean {
    const { results } = this.#deps.store;
    results.notice(null);
    if (this.#results.wonIds.includes(attempt.id)) return false;
    results.add(this.#entryOf(attempt, 'won'));
    return true;
  }

  /** Storage that is nearly full can take a won table, which is no longer than before, and refuse its result. */
  catchUpWith(attempt: Attempt): void {
    if (attempt.isWon && this.isOpen(attempt.id)) this.countWin(attempt);
  }

  reset(): void {
    const { store, notifier } = this.#deps;
    store.results.reset();
    notifier.changed();
  }

  get #kindUnder(): Scoring['kindUnder'] {
    return this.#deps.variant.scoring.kindUnder;
  }

  get #results(): Results {
    return this.#deps.store.results.all;
  }

  #entryOf(attempt: Attempt, result: Entry['result']): Entry {
    const { scoring } = this.#deps.variant;
    const { id, game, score, elapsedMs, day, grade, setupMoves } = attempt;
    const rules = rulesKey(game.rules);
    // An open game says only what the balance needs, so that few of its moves write a result.
    const figures =
      result === 'open'
        ? { score: this.isMoneyUnder(game.rules) ? score : null, timeMs: 0, moves: 0, home: 0 }
        : {
            score,
            timeMs: elapsedMs,
            moves: game.moveCount,
            home: Math.round(scoring.progress(game) * FULL_PROGRESS),
          };
    return {
      id,
      rules,
      deal: fingerprint(game.deal),
      result,
      ...figures,
      ...(day ? { day, isOnTime: this.#isOnTime(day, result) } : {}),
      ...(grade ? { difficulty: grade } : {}),
      ...(setupMoves ? { isSetUp: true } : {}),
    };
  }

  /** A day early is on time too, since a friend's or a server's day may begin before the visitor's. */
  #isOnTime(day: string, result: Entry['result']): boolean {
    const { today, page } = this.#deps.options;
    if ([dayAt(Date.now() - LEEWAY_MS, page.timeZone), today, addDays(today, 1)].includes(day)) return true;
    const wasBegunOnTime = this.#results.games.some((entry) => entry.day === day && entry.isOnTime);
    return wasBegunOnTime && (result !== 'won' || dayAt(Date.now() - GRACE_MS, page.timeZone) === day);
  }
}
