import { gameAfter, type CardGame } from '../../core/game.js';
import type { Model } from '../model.js';
import { whenFound } from './searching.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'session' | 'notifier'>;

/** `hopeless` means that the deal could not be won even before the first move. */
export type Warning = 'unwinnable' | 'hopeless';

/** For `warn-stuck`: asks the solver after each change whether the game can still be won. */
export class StuckWatch {
  readonly #deps: Dependencies;
  #asked: { readonly game: CardGame; readonly search: AbortController } | undefined;
  /** A position that is proved lost. Every position that follows from it is lost too. */
  #stuck: { readonly game: CardGame; readonly warning: Warning | undefined } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The warning stays until the player closes it or undoes far enough. */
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
    const isWatched = warnStuck && hints === 'smart' && !attempt?.isWon && !attempt?.isFinishing;
    const game = isWatched ? attempt?.game : undefined;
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
    const { variant, notifier } = this.#deps;
    void whenFound(
      this.#asked!.search.signal,
      // A game without a solver refuses `warn-stuck`.
      (signal) => variant.solver!.verdict(game, { signal }),
      (verdict) => {
        if (verdict !== 'unwinnable') return;
        this.#stuck = { game, warning };
        notifier.changed();
      },
      notifier.fail,
    );
  }
}
