import { parseSeed } from '../core/deal.js';
import { KlondikeError } from '../core/errors.js';
import { playAll, type CardGame } from '../core/game.js';
import { splitMoves } from '../core/notation.js';
import { nextTask, runInSlices } from '../core/slices.js';
import type { Variant } from '../variant.js';
import { dateBehind, type DealRequest } from './daily.js';
import type { GameEvent, Notifier } from './events.js';
import type { Gate } from './gate.js';
import type { Options } from './options.js';
import { Attempt } from './attempt.js';

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly gate: Pick<Gate, 'isClosed'>;
  readonly notifier: Notifier;
  /** The day whose daily deal has a game's cards. */
  readonly dayOf: (game: CardGame) => string | null;
}

/** Finds a table for the round that was dealt. */
type Placing = (attempt: Attempt) => void;

/** Deals games, which takes a search when they must be winnable. The latest request wins. */
export class Dealer {
  readonly #deps: Dependencies;
  #pending: { search: AbortController; again: () => void } | undefined;
  #error: string | null = null;
  #done: Promise<unknown> = Promise.resolve();

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** A deal is sought, or the page holds it back. */
  get isDealing(): boolean {
    return this.isSeeking || this.#deps.gate.isClosed;
  }

  get isSeeking(): boolean {
    return !!this.#pending;
  }

  /** Why nothing could be dealt, to show on the table. */
  get error(): string | null {
    return this.#error;
  }

  /** Resolves once the latest request has been dealt, has failed or was cancelled. */
  get done(): Promise<unknown> {
    return this.#done;
  }

  /** For the page, which hears of a failure through the promise. */
  dealOrReject(request: DealRequest, place: Placing): Promise<void> {
    const dealt = this.#deal(request, place);
    this.#done = dealt.catch(() => {});
    return dealt;
  }

  /** For the attributes and the player: a failure is shown on the table. */
  deal(request: DealRequest, place: Placing): void {
    const { notifier } = this.#deps;
    this.#done = this.#deal(request, place).catch((error: unknown) => {
      if (!(error instanceof KlondikeError)) throw error;
      this.#error = error.message;
      notifier.report(error.code, error.message);
      notifier.changed();
    });
  }

  /** The game that is on the table is the one wanted after all. */
  callOff(): void {
    this.#cancel();
    this.#error = null;
  }

  /** Stops a search until `wake`. */
  sleep(): void {
    this.#pending?.search.abort();
  }

  wake(): void {
    if (this.#pending?.search.signal.aborted) this.#pending.again();
  }

  handle({ name, detail, isSilent }: GameEvent): void {
    if (name === 'start' || name === 'move') this.#error = null;
    // Neither another tab's move, nor going back within the game that is being replaced, calls its successor off.
    if (name === 'start' && !isSilent && detail.reason !== 'restart' && detail.reason !== 'undo')
      this.#cancel();
  }

  #cancel(): void {
    this.sleep();
    this.#pending = undefined;
  }

  async #deal(request: DealRequest, place: Placing): Promise<void> {
    const { variant, options, notifier, dayOf } = this.#deps;
    const { current, page, today } = options;
    this.#cancel();
    const inForce = { ...current, ...(request.deal && options.rulesOfDeal(request.deal)) };
    const valueOf = (rule: string): unknown => Reflect.get(request, rule) ?? Reflect.get(inForce, rule);
    const game = variant.start({
      ...Object.fromEntries(variant.ruleNames.map((rule) => [rule, valueOf(rule)])),
      seed: !request.deal && parseSeed(request.seed) === 'daily' ? today : request.seed,
      deal: request.deal,
    });
    let day = request.day ?? dayOf(game);
    // A seed names the same cards for all of a page's players, whatever grade each has chosen.
    const difficulty = request.difficulty ?? (parseSeed(request.seed) ? page : current).difficulty;
    const grade = difficulty === 'any' || request.deal ? null : difficulty;
    const attemptOf = (dealt: CardGame) =>
      new Attempt(playAll(dealt, splitMoves(request.setupMoves ?? '')), day, grade);
    if (!(current.winnable || grade || request.mustBeWinnable) || request.deal) return place(attemptOf(game));

    const search = new AbortController();
    const { signal } = search;
    this.#pending = { search, again: () => this.deal(request, place) };
    notifier.changed();
    try {
      const seek = (first: string) =>
        runInSlices(variant.solver.firstWinnableSeed(first, game.rules, difficulty), signal);
      const seed = await seek(game.seed!);
      // Only a search can tell that a seed such as 2025-03-10-57 is that day's graded deal.
      const date = dateBehind(seed);
      if (!day && (grade || variant.seeksSlowly) && date && (await seek(date)) === seed) day = date;
      // Drawing a new deal is enough for one task.
      await nextTask();
      if (signal.aborted) return;
      this.#pending = undefined;
      place(attemptOf(variant.start({ ...game.rules, seed })));
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      notifier.changed();
      throw error;
    }
  }
}
