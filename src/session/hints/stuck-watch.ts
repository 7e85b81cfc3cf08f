import { gameAfter, type CardGame } from '../../core/game.js';
import type { Attempt } from '../attempt.js';
import { isGoalMissed } from '../challenge.js';
import type { Model } from '../model.js';
import { goalAdvice } from './goal-advice.js';
import { whenFound } from './searching.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'session' | 'notifier'>;

/** `hopeless` means that the deal could not be won even before the first move. `unreachable` is about a goal. */
export type Warning = 'unwinnable' | 'hopeless' | 'unreachable';

async function warningFor(
  variant: Model['variant'],
  { game, challenge, setupMoves }: Attempt,
  signal: AbortSignal,
): Promise<Warning | undefined> {
  if (challenge) {
    const { verdict } = await goalAdvice(variant, game, challenge, { signal });
    return verdict === 'unreachable' ? verdict : undefined;
  }
  // A game without a solver refuses `warn-stuck`.
  if ((await variant.solver!.verdict(game, { signal })) !== 'unwinnable') return undefined;
  return game.moveCount === setupMoves ? 'hopeless' : 'unwinnable';
}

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
    const isOpen = !!attempt && !attempt.isWon && !attempt.isFinishing && !isGoalMissed(attempt);
    const game = warnStuck && hints === 'smart' && isOpen ? attempt.game : undefined;
    if (game === this.#asked?.game) return;
    this.stop();
    this.#asked = game && { game, search: new AbortController() };
    const stuck = this.#stuck?.game;
    if (game && stuck && gameAfter(game, stuck.moveCount) === stuck) return;
    this.#stuck = undefined;
    if (game) this.#ask(attempt!);
  }

  stop(): void {
    this.#asked?.search.abort();
  }

  #ask(attempt: Attempt): void {
    const { variant, notifier } = this.#deps;
    const { game } = attempt;
    void whenFound(
      this.#asked!.search.signal,
      (signal) => warningFor(variant, attempt, signal),
      (warning) => {
        if (!warning) return;
        this.#stuck = { game, warning };
        notifier.changed();
      },
      notifier.fail,
    );
  }
}
