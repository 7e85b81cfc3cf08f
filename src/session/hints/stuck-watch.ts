import { gameAfter, type CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { Notifier } from '../events.js';
import type { Options } from '../options.js';
import { whenFound } from './searching.js';
import type { Session } from '../session.js';

interface Dependencies {
  readonly solver: Solver;
  readonly options: Options;
  readonly session: Session;
  readonly notifier: Notifier;
}

/** `hopeless` is a deal that was past winning before the first move. */
export type Warning = 'unwinnable' | 'hopeless';

/** For `warn-stuck`: asks after each change whether the game can still be won. */
export class StuckWatch {
  readonly #deps: Dependencies;
  #asked: { readonly game: CardGame; readonly search: AbortController } | undefined;
  /** Proved past winning, as then is every game that grows from it. */
  #stuck: { readonly game: CardGame; readonly warning: Warning | undefined } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** It stays until it is closed, or the player has gone back far enough. */
  get warning(): Warning | undefined {
    return this.#stuck?.warning;
  }

  readonly close = (): void => {
    if (!this.#stuck?.warning) return;
    this.#stuck = { ...this.#stuck, warning: undefined };
    this.#deps.notifier.changed();
  };

  /** Called at the end of every change. */
  update(): void {
    const { options, session } = this.#deps;
    const { warnStuck, hints } = options.current;
    const { attempt } = session;
    const game =
      warnStuck && hints === 'smart' && !attempt?.isWon && !attempt?.isFinishing ? attempt?.game : undefined;
    if (game === this.#asked?.game) return;
    this.stop();
    this.#asked = game && { game, search: new AbortController() };
    const stuck = this.#stuck?.game;
    if (game && stuck && gameAfter(game, stuck.moveCount) === stuck) return;
    this.#stuck = undefined;
    if (game) this.#ask(game, game.moveCount === attempt!.setupMoves ? 'hopeless' : 'unwinnable');
  }

  stop(): void {
    this.#asked?.search.abort();
  }

  #ask(game: CardGame, warning: Warning): void {
    const { solver, notifier } = this.#deps;
    void whenFound(
      this.#asked!.search.signal,
      (signal) => solver.verdict(game, { signal }),
      (verdict) => {
        if (verdict !== 'unwinnable') return;
        this.#stuck = { game, warning };
        notifier.changed();
      },
    );
  }
}
