import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Follows whether the device is set to light or dark. */
export class ColorSchemeController implements ReactiveController {
  readonly #query = matchMedia('(prefers-color-scheme: dark)');
  readonly #rerender: () => void;

  constructor(host: ReactiveControllerHost) {
    this.#rerender = () => host.requestUpdate();
    host.addController(this);
  }

  get scheme(): 'light' | 'dark' {
    return this.#query.matches ? 'dark' : 'light';
  }

  hostConnected(): void {
    this.#query.addEventListener('change', this.#rerender);
  }

  hostDisconnected(): void {
    this.#query.removeEventListener('change', this.#rerender);
  }
}
