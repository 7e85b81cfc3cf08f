import type { en } from './en.js';

/** A text in each plural form that its language has, as `Intl.PluralRules` names them. */
export type PluralText = { readonly [Form in Intl.LDMLPluralRule]?: string } & { readonly other: string };

export type TextKey = keyof typeof en;

/** A whole language. Where English has plural forms, a language without them may give one text. */
export type Texts = {
  readonly [Key in TextKey]: (typeof en)[Key] extends string ? string : PluralText | string;
};
