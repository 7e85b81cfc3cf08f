import type { ReactiveController, ReactiveElement } from 'lit';
import type { Director } from '../../session/game-selector.js';
import type { Session } from '../../session/session.js';
import { watchStorage } from './storage.js';

/** Tells the session whether it can be seen and what others have stored, and stills it on removal. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #director: Director;
  #connection: AbortController | undefined;

  constructor(host: ReactiveElement, session: Session, director: Director) {
    (this.#host = host).addController(this);
    this.#session = session;
    this.#director = director;
  }

  hostConnected(): void {
    const host = this.#host;
    const { signal } = (this.#connection = new AbortController());
    // Neither observer alone notices every way of being hidden, such as a closed <details>.
    for (const observer of [new ResizeObserver(this.#look), new IntersectionObserver(this.#look)]) {
      observer.observe(host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    // Stopping the clock saves the game, which must not undo a move that another tab has just made.
    const onVisibility = () => {
      this.#catchUp(null);
      this.#look();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal });
    watchStorage(this.#session.host.storage, (key) => this.#catchUp(key), signal);
    this.#director.dealer.wake();
    this.#catchUp(null);
  }

  hostUpdate(): void {
    // A game that is about to run must know; one that runs is looked at again with each tick.
    if (this.#session.round?.isInProgress) this.#look();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // A node that is only being moved is back before this runs, and loses nothing.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      const session = this.#session;
      this.#catchUp(null);
      session.autoplay.stop();
      session.advisor.forget();
      this.#director.dealer.sleep();
      session.setShown(false);
    });
  }

  readonly #look = (): void => {
    const host = this.#host;
    const isRendered = host.checkVisibility?.() ?? host.getClientRects().length > 0;
    this.#session.setShown(isRendered && document.visibilityState !== 'hidden');
  };

  #catchUp(key: string | null): void {
    const { storageKey } = this.#session.config;
    if (storageKey && (key?.startsWith(`klondike:${storageKey}:`) ?? true)) this.#director.catchUp();
  }
}
