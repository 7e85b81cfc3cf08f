import { registerLocale as register } from '../../../locales/registry.js';
import type { SharedTexts, Translation } from '../../../locales/texts.js';
import { en } from './en.js';

export type OwnTexts = Translation<typeof en>;

/** Every key is optional, because a missing text falls back to English. */
export type Texts = Partial<SharedTexts & OwnTexts>;

/**
 * Adds a language, or adds texts to a language. Shared texts apply to every game on the page, and the
 * other texts apply only to Pyramid.
 */
export const registerLocale = (language: string, texts: Texts): void =>
  register(language, texts, { name: 'pyramid', texts: en });
