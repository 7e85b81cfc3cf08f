import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Model } from '../../session/model.js';

const STATES = ['dealing', 'playing', 'won', 'lost', 'paused'];

/** Sets the custom states, for `:state()`, in the browsers that have them. */
export class StatesController implements ReactiveController {
  readonly #internals: ElementInternals | undefined;
  readonly #deps: Pick<Model, 'session' | 'switcher'>;

  constructor(
    host: ReactiveControllerHost,
    internals: ElementInternals | undefined,
    deps: Pick<Model, 'session' | 'switcher'>,
  ) {
    this.#internals = internals;
    this.#deps = deps;
    host.addController(this);
  }

  hostUpdated(): void {
    const { session, switcher } = this.#deps;
    const states = this.#internals?.states;
    if (!states || !CSS.supports('selector(:state(a))')) return;
    const wanted = [switcher.isDealing ? 'dealing' : session.game?.status, session.isPaused && 'paused'];
    for (const state of STATES) states[wanted.includes(state) ? 'add' : 'delete'](state);
  }
}
