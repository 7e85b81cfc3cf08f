import { registerLocale as register } from '../../../locales/registry.js';
import type { SharedTexts, Translation } from '../../../locales/texts.js';
import { en } from './en.js';

export type OwnTexts = Translation<typeof en>;

/** Any may be left out, since a later release may add more. */
export type Texts = Partial<SharedTexts & OwnTexts>;

export const gameTexts = { texts: en, textPrefix: 'spider.' };

/** Adds a language, or more texts to one: the shared ones for every game on the page, and Spider's own. */
export const registerLocale = (language: string, texts: Texts): void => register(language, texts, gameTexts);
