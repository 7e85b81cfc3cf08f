import { parseSeed } from '../core/deal.js';
import type { DealOptions } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import { playAll, type CardGame } from '../core/game.js';
import { splitMoves } from '../core/notation.js';
import { nextTask } from '../core/slices.js';
import type { Variant } from '../variant.js';
import type { GameEvent, Notifier } from './events.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import type { Session } from './session.js';
import { today } from './statistics/days.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly session: Session;
  readonly notifier: Notifier;
}

/** Deals games, which takes a search when they must be winnable. The latest request wins. */
export class Dealer {
  readonly #needs: Needs;
  #pending: { search: AbortController; again: () => void } | undefined;
  #error: string | null = null;
  #done: Promise<unknown> = Promise.resolve();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get isDealing(): boolean {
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

  /** For the page, which hears of a failure through the promise. `request` may also hold rules. */
  newGame(request: DealOptions): Promise<void> {
    const dealt = this.#deal(request, '');
    this.#done = dealt.catch(() => {});
    return dealt;
  }

  /** For the attributes and the player: a failure is shown on the table. */
  deal(request: DealOptions = {}, setupMoves = ''): void {
    const { notifier } = this.#needs;
    this.#cancel();
    this.#done = this.#deal(request, setupMoves).catch((error: unknown) => {
      if (!(error instanceof KlondikeError)) throw error;
      this.#error = error.message;
      notifier.report(error.code, error.message);
      notifier.changed();
    });
  }

  /** Stops a search until `wake`. */
  sleep(): void {
    this.#pending?.search.abort();
  }

  wake(): void {
    if (this.#pending?.search.signal.aborted) this.#pending.again();
  }

  hear({ name, detail }: GameEvent): void {
    if (name === 'start' || name === 'move') this.#error = null;
    // Going back within the game that is being replaced does not call its successor off.
    if (name === 'start' && detail.reason !== 'restart' && detail.reason !== 'undo') this.#cancel();
  }

  #cancel(): void {
    this.sleep();
    this.#pending = undefined;
  }

  async #deal(request: DealOptions, setupMoves: string): Promise<void> {
    const { variant, options, session, notifier } = this.#needs;
    const inForce = options.current;
    const day = !request.deal && parseSeed(request.seed) === 'daily' ? today() : null;
    const rules = variant.ruleNames.map(
      (name) => [name, Reflect.get(request, name) ?? Reflect.get(inForce, name)] as [string, unknown],
    );
    const game = variant.start({
      ...Object.fromEntries(rules),
      seed: day ?? request.seed,
      deal: request.deal,
    });

    const seat = (dealt: CardGame) =>
      session.seat(new Round(playAll(dealt, splitMoves(setupMoves)), day), 'new');
    if (!inForce.winnable || request.deal) return seat(game);

    this.#cancel();
    const search = new AbortController();
    const { signal } = search;
    this.#pending = { search, again: () => this.deal(request, setupMoves) };
    notifier.changed();
    try {
      const { solver } = variant;
      const seed = await solver.findWinnable({ ...game.rules, seed: game.seed, signal });
      // Drawing a new deal is enough for one task.
      await nextTask();
      if (!signal.aborted) seat(variant.start({ ...game.rules, seed }));
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      notifier.changed();
      throw error;
    }
  }
}
