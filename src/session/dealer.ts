import { splitMoves } from '../core/notation.js';
import { playAll } from '../core/game.js';
import { parseSeed } from '../core/deal.js';
import { KlondikeError } from '../core/errors.js';
import { Game, type GameOptions } from '../games/klondike/engine/game.js';
import { findWinnable } from '../games/klondike/solver/index.js';
import { nextTask } from '../core/slices.js';
import { today } from './statistics/days.js';
import type { StartReason } from './events.js';
import { Round } from './round.js';
import type { Session } from './session.js';

/** Deals games, which takes a search when they must be winnable. The latest request wins. */
export class Dealer {
  /** Why nothing could be dealt, to show on the table. */
  fault: string | null = null;
  /** Resolves once the latest request has been dealt, has failed or was cancelled. */
  done: Promise<unknown> = Promise.resolve();

  readonly #session: Session;
  #pending: { search: AbortController; again: () => void } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get isDealing(): boolean {
    return !!this.#pending;
  }

  /** For the page, which hears of a failure through the promise. */
  newGame(options: GameOptions): Promise<void> {
    const dealt = this.#deal(options, '');
    this.done = dealt.catch(() => {});
    return dealt;
  }

  /** For the attributes and the player: a failure is shown on the table. */
  deal(options: GameOptions = {}, setupMoves = ''): void {
    this.#cancel();
    this.done = this.#deal(options, setupMoves).catch((error: unknown) => {
      if (!(error instanceof KlondikeError)) throw error;
      this.fault = error.message;
      this.#session.report(error.code, error.message);
      this.#session.commit();
    });
  }

  dealFromAttributes(): void {
    const { seed, deal, setupMoves } = this.#session.config;
    this.deal(deal ? { deal } : { seed }, setupMoves);
  }

  /** The cards on the table, under the rules now in force. */
  dealAgain({ game: { seed, deal }, day, setupMoves }: Round): void {
    if (setupMoves) this.dealFromAttributes();
    else this.deal(day ? { seed: 'daily' } : seed ? { seed } : { deal });
  }

  restart(): void {
    const { firstGame, day } = this.#session.needRound();
    this.fault = null;
    this.#session.seat(new Round(firstGame, day), 'restart');
  }

  /** Seats a round that needs no dealing. */
  seat(round: Round, reason: StartReason): void {
    this.#cancel();
    this.fault = null;
    this.#session.seat(round, reason);
  }

  /** Stops a search until `wake`. */
  sleep(): void {
    this.#pending?.search.abort();
  }

  wake(): void {
    if (this.#pending?.search.signal.aborted) this.#pending.again();
  }

  #cancel(): void {
    this.sleep();
    this.#pending = undefined;
  }

  async #deal(options: GameOptions, setupMoves: string): Promise<void> {
    const { draw, scoring, passes, penalties, winnable } = this.#session.wishes;
    const day = !options.deal && parseSeed(options.seed) === 'daily' ? today() : null;
    const game = Game.start({
      seed: day ?? options.seed,
      deal: options.deal,
      draw: options.draw ?? draw,
      scoring: options.scoring ?? scoring,
      passes: options.passes ?? passes,
      penalties: options.penalties ?? penalties,
    });

    const seat = (dealt: Game) => this.seat(new Round(playAll(dealt, splitMoves(setupMoves)), day), 'new');
    if (!winnable || options.deal) return seat(game);

    this.#cancel();
    const search = new AbortController();
    const { signal } = search;
    this.#pending = { search, again: () => this.deal(options, setupMoves) };
    this.#session.commit();
    try {
      const seed = await findWinnable({ ...game.rules, seed: game.seed, signal });
      // Drawing a new deal is enough for one task.
      await nextTask();
      if (!signal.aborted) seat(Game.start({ ...game.rules, seed }));
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      this.#session.commit();
      throw error;
    }
  }
}
