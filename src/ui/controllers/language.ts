import type { ReactiveController, ReactiveElement } from 'lit';
import { registry } from '../../locales/registry.js';
import type { GameTexts, TextTable } from '../../locales/texts.js';
import { createTranslator, type Translator } from '../../locales/translator.js';
import { closestAcrossShadowRoots, withShadowHosts } from '../page.js';

type Host = ReactiveElement & { strings?: TextTable };

/** Provides the translator. It is rebuilt when the nearest `lang`, the registered languages or `strings` change. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #gameTexts: GameTexts;
  #observer: MutationObserver | undefined;
  #cached: { lang: string; strings: Host['strings']; t: Translator } | undefined;

  constructor(host: Host, gameTexts: GameTexts) {
    this.#host = host;
    this.#gameTexts = gameTexts;
    host.addController(this);
  }

  get t(): Translator {
    const { strings } = this.#host;
    if (!this.#cached || this.#cached.strings !== strings) {
      const lang = this.#lang;
      this.#cached = { lang, strings, t: createTranslator(lang, strings, this.#gameTexts) };
    }
    return this.#cached.t;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#lang !== this.#cached?.lang && this.#invalidate());
    for (const element of withShadowHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    registry().listeners.add(this.#invalidate);
    this.#invalidate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    registry().listeners.delete(this.#invalidate);
  }

  get #lang(): string {
    return closestAcrossShadowRoots(this.#host, '[lang]')?.getAttribute('lang') ?? '';
  }

  readonly #invalidate = (): void => {
    this.#cached = undefined;
    this.#host.requestUpdate();
  };
}
