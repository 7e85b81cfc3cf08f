import { rulesKey } from '../../core/engine.js';
import { memoized } from '../../core/memo.js';
import { fingerprint } from '../../core/random.js';
import type { Scoring } from '../../variant.js';
import type { Notifier } from '../events.js';
import type { Round } from '../round.js';
import type { Store } from '../storage/store.js';
import { compareWin, type Comparison } from './bests.js';
import { runOn, today } from './days.js';
import {
  afterReset,
  gamesUnder,
  isOpen,
  merged,
  statsOf,
  withEntry,
  withWin,
  type Entry,
  type IsMoney,
  type Results,
  type Stats,
} from './results.js';

/** Counts the games played, and answers for results, bests and days. */
export class Statistics {
  readonly #scoring: Scoring;
  readonly #store: Store;
  readonly #notifier: Notifier;
  readonly #isMoney: IsMoney = (rules) => this.#scoring.isMoney(rules);
  readonly #sum = memoized((results: Results, rules: string) => statsOf(results, rules, this.#isMoney));
  readonly #comparisons = new WeakMap<Round, Comparison>();

  constructor(scoring: Scoring, store: Store, notifier: Notifier) {
    this.#scoring = scoring;
    this.#store = store;
    this.#notifier = notifier;
  }

  /** Whether today's deal is won, and the days won in a row. */
  get daily(): { readonly isWon: boolean; readonly run: number } {
    const { daily } = this.#store.results;
    return { isWon: daily?.day === today(), run: runOn(daily, today()) };
  }

  /** Summed again only when a result has changed. */
  statsUnder(rules: object): Stats {
    return this.#sum(this.#store.results, rulesKey(rules));
  }

  /** The recent games that are over, oldest first. */
  gamesUnder(rules: object): Entry[] {
    return gamesUnder(this.#store.results, rulesKey(rules)).filter(({ result }) => result !== 'open');
  }

  /** How a round compared with earlier games, if it was won here. */
  comparisonOf(round: Round): Comparison | undefined {
    return this.#comparisons.get(round);
  }

  /** Whether a round has been counted, and is not yet over. */
  isOpen({ id }: Round): boolean {
    return isOpen(this.#store.results, id);
  }

  /** Counts a round that has had a move, unless it was set up or has been won before. */
  countOpen(round: Round): void {
    if (round.setupMoves) return;
    this.#update((results) =>
      results.wonIds.includes(round.id) ? results : this.#with(results, round, 'open'),
    );
  }

  /** Only an open round can become a loss. */
  countLoss(round: Round): void {
    this.#update((results) => (isOpen(results, round.id) ? this.#with(results, round, 'lost') : results));
  }

  /** False when a round with this id was won before. */
  countWin(round: Round): boolean {
    this.#update((results) => {
      if (results.wonIds.includes(round.id)) return results;
      const isCounted = !round.setupMoves;
      const comparison = isCounted && compareWin(results, this.#entryOf(round, 'won'), this.#isMoney);
      this.#comparisons.set(round, comparison || { beaten: [], earlier: undefined });
      return withWin(isCounted ? this.#with(results, round, 'won') : results, round.id, round.day);
    });
    return this.#comparisons.has(round);
  }

  /** Catches up with what other tabs and elements have counted. */
  refresh(): void {
    this.#update((results) => results);
  }

  reset(): void {
    this.#update(afterReset);
    this.#notifier.changed();
  }

  #update(change: (results: Results) => Results): void {
    const held = this.#store.results;
    this.#store.updateResults((stored) => change(merged(stored, held, this.#isMoney)));
  }

  #with(results: Results, round: Round, result: Entry['result']): Results {
    return withEntry(results, this.#entryOf(round, result), this.#isMoney);
  }

  #entryOf({ id, game, score, elapsedMs }: Round, result: Entry['result']): Entry {
    const rules = rulesKey(game.rules);
    const entry = { id, rules, deal: fingerprint(game.deal), result };
    // An open game says only what the balance needs, so that few of its moves rewrite the results.
    return result === 'open'
      ? { ...entry, score: this.#isMoney(rules) ? score : null, timeMs: 0, moves: 0, home: 0 }
      : { ...entry, score, timeMs: elapsedMs, moves: game.moveCount, home: this.#scoring.progress(game) };
  }
}
