import type { ReactiveController, ReactiveElement } from 'lit';
import type { Model } from '../../session/model.js';
import type { OptionValues } from '../../session/shared-options.js';

/** All that has a background or a text colour of the theme's, outermost first. */
const SURFACES = '.frame, .header, .toolbar, .tray, dialog, .message, button';

/** The one colour of the theme `unpainted`, by which a surface shows that the page has left it alone. */
const UNPAINTED = 'rgb(1, 2, 3)';
const CLEAR = 'rgba(0, 0, 0, 0)';

function isPainted(surface: Element): boolean {
  const { color, backgroundColor, backgroundImage } = getComputedStyle(surface);
  const isBare = backgroundColor === CLEAR && (backgroundImage === 'none' || surface.matches('button:hover'));
  return color !== UNPAINTED || !(backgroundColor === UNPAINTED || isBare);
}

/**
 * Puts the theme on. A page that paints a surface has chosen its colours to go with its own theme, so
 * that surface keeps it when the player picks another, and nothing on it turns invisible.
 */
export class ThemeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #needs: Pick<Model, 'options'>;
  readonly #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #rerender = () => this.#host.requestUpdate();
  #themes = '';
  #themed = new WeakSet<Element>();

  constructor(host: ReactiveElement, needs: Pick<Model, 'options'>) {
    this.#host = host;
    this.#needs = needs;
    host.addController(this);
  }

  /** The one in force. */
  get theme(): string {
    return this.#resolved(this.#needs.options.current);
  }

  hostConnected(): void {
    this.#darkScheme.addEventListener('change', this.#rerender);
  }

  hostDisconnected(): void {
    this.#darkScheme.removeEventListener('change', this.#rerender);
  }

  hostUpdated(): void {
    const [chosen, pages] = [this.theme, this.#resolved(this.#needs.options.page)];
    const isNew = this.#themes !== `${chosen} ${pages}`;
    if (!isNew && chosen === pages) return;
    const surfaces = [...this.#host.renderRoot.querySelectorAll<HTMLElement>(SURFACES)];
    if (!isNew && surfaces.every((surface) => this.#themed.has(surface))) return;
    this.#themes = `${chosen} ${pages}`;
    this.#themed = new WeakSet(surfaces);

    for (const surface of surfaces) delete surface.dataset.theme;
    if (chosen !== pages && surfaces[0]) surfaces[0].dataset.theme = 'unpainted';
    const wanted = surfaces.map((surface) => (chosen !== pages && isPainted(surface) ? pages : chosen));
    surfaces.forEach((surface, index) => {
      const around = surface.parentElement?.closest<HTMLElement>('[data-theme]');
      if (around?.dataset.theme !== wanted[index]) surface.dataset.theme = wanted[index];
    });
  }

  #resolved({ theme }: OptionValues): string {
    return theme !== 'auto' ? theme : this.#darkScheme.matches ? 'dark' : 'light';
  }
}
