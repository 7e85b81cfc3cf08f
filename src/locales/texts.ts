import type { en } from './en.js';

/** A text in each plural form that its language has, as `Intl.PluralRules` names them. */
export type PluralText = { readonly [Form in Intl.LDMLPluralRule]?: string } & { readonly other: string };

/** Texts by key, of any game. */
export type TextTable = { readonly [key: string]: string | PluralText | undefined };

/** The same keys in another language. Where English has plural forms, one without may give one text. */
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
