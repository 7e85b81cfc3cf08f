import type { ReactiveController, ReactiveElement } from 'lit';
import { partsOf } from '../page-paint.js';
import { applyAppearance, dependsOnPaint, type Colors } from '../surfaces.js';

interface Dependencies {
  readonly options: { readonly current: Colors; readonly page: Colors };
}

/**
 * Applies the theme and the table colour. It applies them again when they change, and when a new part appears that
 * the host page may have styled.
 */
export class ThemeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  readonly #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #rerender = () => this.#host.requestUpdate();
  #applied = '';
  #themed = new WeakSet<Element>();

  constructor(host: ReactiveElement, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  /** The current theme, with `auto` resolved to `light` or `dark`. */
  get theme(): string {
    return this.#colorsOf(this.#deps.options.current).theme;
  }

  hostConnected(): void {
    this.#darkScheme.addEventListener('change', this.#rerender);
  }

  hostDisconnected(): void {
    this.#darkScheme.removeEventListener('change', this.#rerender);
  }

  hostUpdated(): void {
    const { options } = this.#deps;
    const frame = this.#host.renderRoot.querySelector<HTMLElement>('.frame');
    if (!frame) return;
    const choice = {
      chosen: this.#colorsOf(options.current),
      hostPage: this.#colorsOf(options.page),
      isPickerOpen: !!frame.querySelector('.appearance'),
    };
    const key = JSON.stringify(choice);
    const isNew = key !== this.#applied;
    if (!isNew && !dependsOnPaint(choice)) return;
    const parts = partsOf(frame);
    if (!isNew && parts.every((part) => this.#themed.has(part))) return;
    this.#applied = key;
    this.#themed = new WeakSet(parts);
    applyAppearance(frame, choice);
  }

  #colorsOf({ theme, tableColor }: Colors): Colors {
    const deviceTheme = this.#darkScheme.matches ? 'dark' : 'light';
    return { theme: theme === 'auto' ? deviceTheme : theme, tableColor };
  }
}
