import type { ReactiveController, ReactiveElement } from 'lit';
import type { KlondikeError } from '../../core/errors.js';
import type { OnDemand } from '../../core/on-demand.js';
import type { Notifier } from '../../session/events.js';
import { windowOf } from '../page.js';

/** The longest wait for the browser to be idle. Safari cannot tell when it is, and always waits this long. */
const IDLE_WAIT_MS = 1000;

/** Loads the code that an element needs on demand, and reports what does not arrive. */
export class Loader implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #notifier: Pick<Notifier, 'fail'>;
  readonly #loading = new Set<Promise<void>>();
  #cancelPreload: (() => void) | undefined;

  constructor(host: ReactiveElement, notifier: Pick<Notifier, 'fail'>) {
    this.#host = host;
    this.#notifier = notifier;
    host.addController(this);
  }

  /** Resolves when all that is being loaded has arrived or failed. Undefined when nothing is being loaded. */
  get pending(): Promise<unknown> | undefined {
    return this.#loading.size ? Promise.all(this.#loading) : undefined;
  }

  /** Calls `use` with the module, or with undefined if it failed to load. The element then renders again. */
  load<Module>(code: OnDemand<Module>, use?: (module: Module | undefined) => void): void {
    const end = (module: Module | undefined, error?: KlondikeError) => {
      this.#loading.delete(loading);
      use?.(module);
      if (error) this.#notifier.fail(error);
      else this.#host.requestUpdate();
    };
    const loading: Promise<void> = code.load().then(end, (error: KlondikeError) => end(undefined, error));
    this.#loading.add(loading);
  }

  /** Runs the loads once, when the browser is idle. Their failures are ignored, because nobody is waiting. */
  preloadWhenIdle(loads: () => readonly (Promise<unknown> | undefined)[]): void {
    if (this.#cancelPreload || !this.#host.isConnected) return;
    const page = windowOf(this.#host);
    const preload = () => loads().forEach((loading) => void loading?.catch(() => {}));
    if (typeof page.requestIdleCallback === 'function') {
      const id = page.requestIdleCallback(preload, { timeout: IDLE_WAIT_MS });
      this.#cancelPreload = () => page.cancelIdleCallback(id);
    } else {
      const id = page.setTimeout(preload, IDLE_WAIT_MS);
      this.#cancelPreload = () => page.clearTimeout(id);
    }
  }

  hostDisconnected(): void {
    this.#cancelPreload?.();
    this.#cancelPreload = undefined;
  }
}
