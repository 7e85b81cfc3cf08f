import type { CardGame } from '../../core/game.js';
import type { Variant } from '../../variant.js';
import { changesGame, type GameEvent, type Notifier } from '../events.js';
import type { Gate } from '../gate.js';
import type { Options } from '../options.js';
import type { Session } from '../session.js';
import { Review } from './review.js';
import { Tutorial } from './tutorial.js';

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly session: Session;
  readonly gate: Pick<Gate, 'isDeferred'>;
  readonly notifier: Notifier;
  /** How long a card takes to fly. */
  readonly moveMs: () => number;
}

export type Scene = Review | Tutorial;

/**
 * What the table shows in place of the player's game. A scene has cards of its own, which never reach
 * the session: so nothing in it is counted, saved or told to the page.
 */
export class Scenes {
  readonly #deps: Dependencies;
  #current: Scene | undefined;
  /** Whether the page or another tab has done something that ends the scene. */
  #isOutdated = () => false;
  #hasDealt = false;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get current(): Scene | undefined {
    return this.#current;
  }

  /** The game whose cards are on show. Null for an empty table. */
  get game(): CardGame | null {
    const { session, gate } = this.#deps;
    return this.#current?.game ?? (gate.isDeferred ? null : session.game);
  }

  /** The tutorial can be taken during a pause, which it leaves as it was. */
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
    // Whether a game can still be won is a look at the hidden cards.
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
    this.#isOutdated = () => session.isPaused || options.current.hints !== hints;
    // While the game goes on, a stopped clock would be free time to think.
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

  /** The page's first deal may come after it has opened the tutorial, and another tab is no reason to leave it. */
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
