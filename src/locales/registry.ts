import type { TextTable } from './texts.js';

interface Registry {
  readonly languages: Map<string, TextTable>;
  readonly listeners: Set<() => void>;
}

/** Global, since each locale script holds its own copy of this module and may load first. */
export const registry = (): Registry =>
  ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for('klondike-game.locales')] ??= {
    languages: new Map(),
    listeners: new Set(),
  });

export function registerLocale(language: string, texts: TextTable): void {
  if (typeof language !== 'string' || typeof texts !== 'object' || !texts) {
    throw new TypeError('registerLocale takes a language tag and an object of texts');
  }
  const { languages, listeners } = registry();
  const tag = language.toLowerCase();
  languages.set(tag, { ...languages.get(tag), ...texts });
  listeners.forEach((listener) => listener());
}
