import type { ReactiveController, ReactiveElement } from 'lit';
import { OnDemand } from '../../core/on-demand.js';
import { LANGUAGES } from '../../locales/built-in.js';
import { registry } from '../../locales/registry.js';
import type { GameTexts, TextTable } from '../../locales/texts.js';
import { createTranslator, hasAllSharedTexts, type Translator } from '../../locales/translator.js';
import { closestAcrossShadowRoots, withShadowHosts } from '../page.js';
import type { Loader } from './loader.js';

type Host = ReactiveElement & { strings?: TextTable };

/** Returns the built-in language for a tag such as `de-AT`, unless the host page has registered it already. */
function missingLanguage(tag: string): OnDemand<unknown> | undefined {
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  if (!Object.hasOwn(LANGUAGES, language) || hasAllSharedTexts(language)) return undefined;
  return new OnDemand(`the language "${language}"`, LANGUAGES[language]);
}

/**
 * Provides the translator. It is rebuilt when the nearest `lang`, the registered languages or `strings` change.
 * While a language is being loaded, the previous language stays.
 */
export class LanguageController<OwnKey extends string = never> implements ReactiveController {
  readonly #host: Host;
  readonly #gameTexts: GameTexts;
  readonly #loader: Loader;
  #observer: MutationObserver | undefined;
  #cached: { strings: Host['strings']; t: Translator<OwnKey> } | undefined;
  /** The last `lang` that was acted on. Its texts may still be on their way. */
  #requested: string | undefined;
  /** The last `lang` whose texts have arrived, or have failed to. */
  #settled: string | undefined;

  constructor(host: Host, gameTexts: GameTexts, loader: Loader) {
    this.#host = host;
    this.#gameTexts = gameTexts;
    this.#loader = loader;
    host.addController(this);
  }

  get t(): Translator<OwnKey> {
    const { strings } = this.#host;
    if (!this.#cached || this.#cached.strings !== strings) {
      this.#cached = { strings, t: createTranslator(this.#settled ?? this.#lang, strings, this.#gameTexts) };
    }
    return this.#cached.t;
  }

  /** True while the element waits for its first language, and has only English to show. */
  get isAwaited(): boolean {
    return this.#settled === undefined;
  }

  /** Makes the next render try again to load a language that did not arrive. */
  retry(): void {
    if (this.#settled === this.#requested && missingLanguage(this.#lang)) this.#requested = undefined;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#lang !== this.#requested && this.#host.requestUpdate());
    for (const element of withShadowHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    registry().listeners.add(this.#invalidate);
    this.retry();
    this.#invalidate();
  }

  hostUpdate(): void {
    const lang = this.#lang;
    if (lang === this.#requested || !this.#host.isConnected) return;
    this.#requested = lang;
    const missing = missingLanguage(lang);
    if (missing) this.#loader.load(missing, () => this.#settle(lang));
    else this.#settle(lang);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    registry().listeners.delete(this.#invalidate);
  }

  get #lang(): string {
    return closestAcrossShadowRoots(this.#host, '[lang]')?.getAttribute('lang') ?? '';
  }

  #settle(lang: string): void {
    if (lang !== this.#requested) return;
    this.#settled = lang;
    this.#cached = undefined;
  }

  readonly #invalidate = (): void => {
    this.#cached = undefined;
    this.#host.requestUpdate();
  };
}
