import type { GameTexts, TextTable } from './texts.js';

interface Registry {
  readonly languages: Map<string, TextTable>;
  readonly listeners: Set<() => void>;
}

/** The registry is global, because each locale script has its own copy of this module and may load first. */
export const registry = (): Registry =>
  ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for('klondike-game.locales')] ??= {
    languages: new Map(),
    listeners: new Set(),
  });

/**
 * One language holds the texts of all games, so a game's own keys get its name as a prefix there. For
 * example, Spider's `help.goal` becomes `spider.help.goal`. Any other key stays as it is.
 */
export const prefixedKey = (game: GameTexts, key: string): string =>
  key in game.texts ? `${game.name}.${key}` : key;

const prefixedEntries = (game: GameTexts, texts: TextTable) =>
  Object.entries(texts).map(([key, text]) => [prefixedKey(game, key), text] as const);

/** Joins the texts of several games, given by game name, into one table with prefixed keys. */
export const prefixByGame = (games: Readonly<Record<string, TextTable>>): TextTable =>
  Object.fromEntries(
    Object.entries(games).flatMap(([name, texts]) => prefixedEntries({ name, texts }, texts)),
  );

export function registerLocale(language: string, texts: TextTable, game?: GameTexts): void {
  if (typeof language !== 'string' || typeof texts !== 'object' || !texts) {
    throw new TypeError('registerLocale takes a language tag and an object of texts');
  }
  const { languages, listeners } = registry();
  const tag = language.toLowerCase();
  languages.set(tag, {
    ...languages.get(tag),
    ...(game ? Object.fromEntries(prefixedEntries(game, texts)) : texts),
  });
  listeners.forEach((listener) => listener());
}

/** Registers a language that ships with the package. It may arrive at any time, so the host page's texts win. */
export function registerBuiltIn(language: string, texts: TextTable): void {
  registerLocale(language, { ...texts, ...registry().languages.get(language) });
}
