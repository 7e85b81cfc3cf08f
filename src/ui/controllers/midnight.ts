import type { ReactiveController, ReactiveElement } from 'lit';
import { DAY_CHECK_MS } from '../../core/day.js';
import { hasDaily } from '../../session/daily.js';
import type { Model } from '../../session/model.js';
import { windowOf } from '../page.js';

/** Detects the change of day, if the host page has a daily deal. */
export class MidnightController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Pick<Model, 'options' | 'pageWatcher'>;
  #connection: AbortController | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: ReactiveElement, deps: Pick<Model, 'options' | 'pageWatcher'>) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const page = windowOf(this.#host);
    page.document.addEventListener('visibilitychange', this.#checkDay, { signal });
    page.addEventListener('focus', this.#checkDay, { signal });
    this.#checkDay();
  }

  hostUpdated(): void {
    this.#updateTimer();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#updateTimer();
  }

  readonly #checkDay = (): void => {
    const { pageWatcher } = this.#deps;
    if (!this.#host.ownerDocument.hidden) pageWatcher.checkDay();
    this.#updateTimer();
  };

  #updateTimer(): void {
    const { options } = this.#deps;
    if (this.#connection && !this.#host.ownerDocument.hidden && hasDaily(options.page)) {
      this.#timer ??= setInterval(this.#checkDay, DAY_CHECK_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }
}
