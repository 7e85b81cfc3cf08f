import { registerLocale as register } from '../../../locales/registry.js';
import type { SharedTexts, Translation } from '../../../locales/texts.js';
import type { en } from './en.js';

export type OwnTexts = Translation<typeof en>;

/** Keys that came after the first release. A language that a site typed before then still compiles. */
type LaterKey =
  | `${'advice' | 'lesson' | 'review' | 'tutorial' | 'calendar' | 'section'}.${string}`
  | `${'difficulty' | 'hints' | 'tableColor' | 'cardBack' | 'stockRow'}${string}`
  | `button.${'calendar' | 'review' | 'tutorial' | 'fullscreen' | 'windowed'}`
  | `help.${'stock1' | 'stock3' | 'biggest' | 'twins' | 'rush' | 'kings' | 'look' | 'tableFirst' | 'explore' | 'shift'}`
  | `${'win' | 'share'}.clean`
  | 'par'
  | 'par.is'
  | 'suitColors'
  | 'twoColor'
  | 'warnStuck'
  | 'deal.regraded'
  | 'unsaved'
  | 'otherLink'
  | `waiting${string}`
  | 'money'
  | `${string}.bestMoney`
  | 'win.fasterReplay'
  | 'hint.hopeless'
  | 'hint.best'
  | 'say.returned'
  | 'stats.erased'
  | 'deal.became'
  | 'thisDeal';

type AllTexts = SharedTexts & OwnTexts;

/** A whole language. */
export type Texts = Omit<AllTexts, LaterKey> & Partial<AllTexts>;

/** Adds a language, or more texts to one, for every game on the page. Missing texts stay English. */
export const registerLocale = (language: string, texts: Partial<Texts>): void => register(language, texts);
