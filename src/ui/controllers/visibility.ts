import type { ReactiveController, ReactiveElement } from 'lit';
import type { Model } from '../../session/model.js';
import { catchUp } from '../../session/sync.js';
import { windowOf } from '../page.js';

type Dependencies = Pick<
  Model,
  'store' | 'session' | 'switcher' | 'notifier' | 'advisor' | 'stuckWatch' | 'scenes' | 'autoplay'
>;

/** Reports to the session whether the game is visible, and stops all work when the element is removed. */
export class VisibilityController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  #connection: AbortController | undefined;
  #isScrolledAway = false;

  constructor(host: ReactiveElement, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  hostConnected(): void {
    const { session, switcher } = this.#deps;
    const page = windowOf(this.#host);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // Neither observer alone notices every way of being hidden, such as a closed <details>.
    const intersections = new page.IntersectionObserver((entries) => {
      this.#isScrolledAway = !entries.at(-1)!.isIntersecting;
      this.#checkVisibility();
    });
    for (const observer of [new page.ResizeObserver(this.#checkVisibility), intersections]) {
      observer.observe(this.#host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    // A tab that was frozen has missed the `storage` events.
    const onVisibility = () => {
      catchUp(this.#deps);
      this.#checkVisibility();
    };
    page.document.addEventListener('visibilitychange', onVisibility, { signal });
    // Some browsers send no `visibilitychange` when the player leaves. The clock must stop then, because stopping
    // saves it.
    page.addEventListener('pagehide', () => session.setShown(false), { signal });
    page.addEventListener('pageshow', onVisibility, { signal });
    switcher.wake();
  }

  hostUpdate(): void {
    const { attempt } = this.#deps.session;
    // The clock needs the current visibility before it starts. While it runs, each tick checks again.
    if (attempt?.isInProgress) this.#checkVisibility();
  }

  hostDisconnected(): void {
    const { session, switcher, advisor, stuckWatch, scenes, autoplay } = this.#deps;
    this.#connection?.abort();
    // An element that is only being moved is connected again before this runs, so it keeps its state.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      catchUp(this.#deps);
      autoplay.stop();
      scenes.close();
      advisor.forget();
      stuckWatch.stop();
      switcher.sleep();
      session.setShown(false);
    });
  }

  readonly #checkVisibility = (): void => {
    const { session } = this.#deps;
    const host = this.#host;
    const isRendered = host.checkVisibility?.() ?? host.getClientRects().length > 0;
    session.setShown(isRendered && !this.#isScrolledAway && host.ownerDocument.visibilityState !== 'hidden');
  };
}
