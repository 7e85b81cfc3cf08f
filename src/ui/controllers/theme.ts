import type { ReactiveController, ReactiveElement } from 'lit';
import type { Model } from '../../session/model.js';
import type { OptionValues } from '../../session/shared-options.js';
import { applyThemes, partsOf } from '../surfaces.js';

/** Puts the theme on, and again when it changes or, beside a page's other theme, a part appears. */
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
    const frame = this.#host.renderRoot.querySelector<HTMLElement>('.frame');
    const parts = frame ? partsOf(frame) : [];
    if (!frame || (!isNew && parts.every((part) => this.#themed.has(part)))) return;
    this.#themes = `${chosen} ${pages}`;
    this.#themed = new WeakSet(parts);
    applyThemes(frame, { chosen, pages });
  }

  #resolved({ theme }: OptionValues): string {
    return theme !== 'auto' ? theme : this.#darkScheme.matches ? 'dark' : 'light';
  }
}
