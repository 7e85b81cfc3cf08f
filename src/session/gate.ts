import { detailOf, type Details, type Notifier, type StartRequest } from './events.js';
import type { Session } from './session.js';

interface Dependencies {
  readonly session: Session;
  readonly notifier: Notifier;
  /** Asks the page's listeners. False when one refused; otherwise what they want waited for. */
  readonly asksToStart: (detail: Details['beforestart']) => false | readonly unknown[];
}

/** The page's hold on dealing: `defer`, and the wait that it may ask for before the player's next game. */
export class Gate {
  readonly #deps: Dependencies;
  #isDeferred = false;
  #wait: object | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get isDeferred(): boolean {
    return this.#isDeferred;
  }

  get isClosed(): boolean {
    return this.#isDeferred || !!this.#wait;
  }

  setDeferred(isDeferred: boolean): void {
    this.#isDeferred = isDeferred;
    if (isDeferred) this.#wait = undefined;
    this.#holdClock();
  }

  /** Starts the player's game when the page lets it. A game that the page puts on the table first takes its place. */
  pass(request: StartRequest, start: () => void): void {
    const { session, notifier, asksToStart } = this.#deps;
    if (this.isClosed) return;
    const { attempt } = session;
    const wait = {};
    this.#wait = wait;
    const awaited = asksToStart({ ...(attempt && detailOf(attempt)), ...request });
    const end = (starts: boolean) => {
      if (this.#wait !== wait) return;
      this.callOff();
      if (starts) start();
      notifier.changed();
    };
    if (!awaited || !awaited.length) return end(!!awaited);
    this.#holdClock();
    notifier.changed();
    void Promise.allSettled(awaited).then(() => end(true));
  }

  /** The page has chosen a game itself. */
  callOff(): void {
    this.#wait = undefined;
    this.#holdClock();
  }

  #holdClock(): void {
    this.#deps.session.holdClock(this, this.isClosed);
  }
}
