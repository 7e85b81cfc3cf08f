import type { GameTexts, TextTable } from './texts.js';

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

/** A game's texts under the keys that a language has for them. Without `own`, all are the game's. */
export const filedUnder = (prefix: string, texts: TextTable, own = texts): TextTable =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key in own ? prefix + key : key, text]));

/** The texts of several games, by their names, as one language. */
export const filedByGame = (games: Readonly<Record<string, TextTable>>): TextTable =>
  Object.fromEntries(
    Object.entries(games).flatMap(([game, texts]) => Object.entries(filedUnder(`${game}.`, texts))),
  );

export function registerLocale(language: string, texts: TextTable, game?: GameTexts): void {
  if (typeof language !== 'string' || typeof texts !== 'object' || !texts) {
    throw new TypeError('registerLocale takes a language tag and an object of texts');
  }
  const { languages, listeners } = registry();
  const tag = language.toLowerCase();
  languages.set(tag, {
    ...languages.get(tag),
    ...(game ? filedUnder(game.textPrefix, texts, game.texts) : texts),
  });
  listeners.forEach((listener) => listener());
}
