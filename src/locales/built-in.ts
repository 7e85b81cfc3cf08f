// The languages that are loaded when `lang` names them. Each module registers itself. These imports are the only
// way from shared code to `src/entries`. The single-file scripts are built with an empty list.

export const LANGUAGES: Readonly<Record<string, () => Promise<unknown>>> = {
  ar: () => import('../entries/locales/ar.js'),
  de: () => import('../entries/locales/de.js'),
  es: () => import('../entries/locales/es.js'),
  fr: () => import('../entries/locales/fr.js'),
  it: () => import('../entries/locales/it.js'),
  ja: () => import('../entries/locales/ja.js'),
  ko: () => import('../entries/locales/ko.js'),
  nl: () => import('../entries/locales/nl.js'),
  pl: () => import('../entries/locales/pl.js'),
  pt: () => import('../entries/locales/pt.js'),
  ru: () => import('../entries/locales/ru.js'),
  tr: () => import('../entries/locales/tr.js'),
  uk: () => import('../entries/locales/uk.js'),
  zh: () => import('../entries/locales/zh.js'),
};
