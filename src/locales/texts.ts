import type { en } from './en.js';

/** A text with one wording for each plural form. The forms have the names that `Intl.PluralRules` uses. */
export type PluralText = { readonly [Form in Intl.LDMLPluralRule]?: string } & { readonly other: string };

/** Texts by key, for any game. */
export type TextTable = { readonly [key: string]: string | PluralText | undefined };

/** A translation has the same keys as English. Where English has plural forms, it may give a single string. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : PluralText | string;
};

export type SharedTexts = Translation<typeof en>;

export type TextKey = keyof SharedTexts;

export interface GameTexts {
  readonly name: string;
  /** The game's own texts, in English. A text with the key of a shared text replaces it in this game. */
  readonly texts: TextTable;
}
