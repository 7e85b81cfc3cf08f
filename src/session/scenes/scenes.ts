import type { CardGame } from '../../core/game.js';
import { changesGame, type GameEvent } from '../events.js';
import type { Host } from '../host.js';
import type { Model } from '../model.js';
import { Review } from './review.js';
import { Tutorial } from './tutorial.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'session' | 'switcher' | 'notifier'> &
  Pick<Host, 'moveMs'>;

export type Scene = Review | Tutorial;

/**
 * A scene is what the table shows in place of the player's game. Its cards never reach the session, so
 * nothing in a scene is counted, saved or sent to the host page.
 */
export class Scenes {
  readonly #deps: Dependencies;
  #current: Scene | undefined;
  /** Whether the host page or another tab has done something that ends the scene. */
  #isOutdated = () => false;
  #hasDealt = false;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get current(): Scene | undefined {
    return this.#current;
  }

  /** The game whose cards are shown. Null for an empty table. */
  get game(): CardGame | null {
    const { session, switcher } = this.#deps;
    return this.#current?.game ?? (switcher.isDeferred ? null : session.game);
  }

  /** The tutorial can be opened during a pause. The pause is hidden meanwhile, and does not end. */
  get showsPause(): boolean {
    return !this.#current && this.#deps.session.isPaused;
  }

  openReview(): void {
    const { variant, options, session, notifier, moveMs } = this.#deps;
    const { attempt } = session;
    if (!attempt) return;
    if (session.isPaused) session.setPaused(false);
    const { hints } = options.current;
    const isOver = attempt.game.status !== 'playing';
    // To say whether a game can still be won, the solver has to look at the hidden cards.
    const mayAsk = hints === 'smart' || (hints === 'fair' && isOver);
    const deps = {
      solver: mayAsk ? variant.solver : undefined,
      moveMs,
      changed: () => notifier.changed(),
      noteHelp: () => {
        session.noteWinSeen();
        session.holdClock(this, true);
      },
    };
    this.#isOutdated = () =>
      session.attempt !== attempt || session.isPaused || options.current.hints !== hints;
    // In an unfinished game, a stopped clock would give the player free time to think.
    this.#show(new Review(deps, attempt), { holdsClock: isOver });
  }

  openTutorial(): void {
    const { variant, notifier, moveMs } = this.#deps;
    const { solver, course } = variant;
    if (!course) return;
    this.#isOutdated = () => false;
    this.#show(new Tutorial({ solver, moveMs, changed: () => notifier.changed() }, course), {
      holdsClock: true,
    });
  }

  readonly close = (): void => {
    if (this.#current) this.#show(undefined, { holdsClock: false });
  };

  /** A change of the game closes the scene. The tutorial outlasts the first deal and the moves of other tabs. */
  handle({ name, isSilent }: GameEvent): void {
    if (!changesGame(name) && name !== 'hint') return;
    const isBehindTutorial = this.#current?.kind === 'tutorial' && (isSilent || !this.#hasDealt);
    this.#hasDealt = true;
    if (!isBehindTutorial) this.#isOutdated = () => true;
  }

  /** Called at the end of every change. */
  update(): void {
    if (this.#isOutdated()) this.close();
  }

  #show(scene: Scene | undefined, { holdsClock }: { holdsClock: boolean }): void {
    this.#current?.stop();
    this.#current = scene;
    const { session, notifier } = this.#deps;
    session.holdClock(this, holdsClock);
    notifier.changed();
  }
}
