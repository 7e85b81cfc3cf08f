import type { CardGame } from '../../core/game.js';
import { changesGame, type GameEvent } from '../events.js';
import type { Host } from '../host.js';
import type { Model } from '../model.js';
import type { PlaybackDependencies } from './playback.js';
import type { Replay } from './replay.js';
import type { Review } from './review.js';
import type { Tutorial } from './tutorial.js';

type Dependencies = Pick<Model, 'session' | 'switcher' | 'notifier'> & Pick<Host, 'moveMs'>;

export type Scene = Review | Replay | Tutorial;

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

  /** What a scene needs to play moves by itself. */
  get playback(): PlaybackDependencies {
    const { notifier, moveMs } = this.#deps;
    return { moveMs, changed: () => notifier.changed(), fail: notifier.fail };
  }

  /** `isOutdated` is asked after every change, and closes the scene when it returns true. */
  open(scene: Scene, { holdsClock, isOutdated }: { holdsClock: boolean; isOutdated: () => boolean }): void {
    this.#isOutdated = isOutdated;
    this.#show(scene, { holdsClock });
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
