import { en } from './en.js';
import { prefixedKey, registry } from './registry.js';
import type { GameTexts, PluralText, TextKey, TextTable } from './texts.js';

export type Values = Readonly<Record<string, string | number>>;

/** Returns the text for a shared key or for one of the game's own keys, with its placeholders filled in. */
export interface Translator<OwnKey extends string = never> {
  (key: TextKey | OwnKey, values?: Values): string;
  /** The tag of the language that the texts are in. */
  readonly language: string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  list(items: readonly string[]): string;
  /** Formats whole dollars, for Vegas scoring. */
  money(value: number): string;
  /** Formats a duration such as 4:07 or 1:04:07. */
  duration(ms: number): string;
  /** Formats a day given as `YYYY-MM-DD`. */
  date(day: string, options?: Intl.DateTimeFormatOptions): string;
}

const TWO_DIGITS = { minimumIntegerDigits: 2 };
const DOLLARS = {
  style: 'currency',
  currency: 'USD',
  currencyDisplay: 'narrowSymbol',
  maximumFractionDigits: 0,
} as const;

/**
 * The registered texts for a tag, most specific first: `de-AT` gives `de-at` and then `de`. English is
 * built in, so it matches even when nothing is registered for it.
 */
function tablesFor(tag: string): TextTable[] {
  const subtags = tag.toLowerCase().split('-');
  return subtags.flatMap((_, cut): TextTable[] => {
    const prefix = subtags.slice(0, subtags.length - cut).join('-');
    const texts = registry().languages.get(prefix);
    return texts || prefix === 'en' ? [texts ?? {}] : [];
  });
}

export function hasAllSharedTexts(language: string): boolean {
  const texts = registry().languages.get(language);
  return !!texts && Object.keys(en).every((key) => key in texts);
}

function wellFormed(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return 'en';
  }
}

const isText = (text: unknown): text is string | PluralText =>
  typeof ((text as PluralText | null)?.other ?? text) === 'string';

export function createTranslator(
  lang: string,
  overrides?: TextTable | null,
  game: GameTexts = { name: '', texts: {} },
): Translator<string> {
  const tag = lang.trim().replaceAll('_', '-');
  const found = tablesFor(tag);
  const language = found.length ? wellFormed(tag) : 'en';

  // Creating an Intl object is slow, so each is created when it is first needed, and then kept.
  let listFormat: Intl.ListFormat | undefined;
  let pluralRules: Intl.PluralRules | undefined;
  const numberFormats: Record<string, Intl.NumberFormat> = {};
  const dateFormats: Record<string, Intl.DateTimeFormat> = {};

  const formOf = (count: number) => (pluralRules ??= new Intl.PluralRules(language)).select(count);

  const list = (items: readonly string[]) => (listFormat ??= new Intl.ListFormat(language)).format(items);

  const number = (value: number, options: Intl.NumberFormatOptions = {}) =>
    (numberFormats[JSON.stringify(options)] ??= new Intl.NumberFormat(language, options)).format(value);

  const money = (value: number) => number(value, DOLLARS);

  function textFor(key: string): string | PluralText {
    const prefixed = prefixedKey(game, key);
    const registered = found.map((table) => table[prefixed]);
    const english = game.texts[key] ?? en[key as TextKey];
    return [overrides?.[prefixed], overrides?.[key], ...registered].find(isText) ?? english;
  }

  /** In right-to-left text, the two halves of a seed such as `42-1` would change places. */
  const inReadingOrder = (value: string) =>
    /^[\d-]*-\d+$/.test(value) && textFor('direction') === 'rtl' ? `\u2066${value}\u2069` : value;

  function translate(key: string, values: Values = {}): string {
    const text = textFor(key);
    const form = typeof text === 'string' ? text : (text[formOf(Number(values.count))] ?? text.other);
    return String(form).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name];
      return typeof value === 'number' ? number(value) : inReadingOrder(value ?? placeholder);
    });
  }

  function duration(ms: number): string {
    const seconds = Math.floor(ms / 1000);
    const minutes = Math.floor(seconds / 60);
    const parts = minutes < 60 ? [minutes] : [Math.floor(minutes / 60), minutes % 60];
    return [...parts, seconds % 60].map((part, index) => number(part, index ? TWO_DIGITS : {})).join(':');
  }

  // The calendar dialog lays out Gregorian months, so dates are Gregorian in every language.
  const date = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }) =>
    (dateFormats[JSON.stringify(options)] ??= new Intl.DateTimeFormat(language, {
      ...options,
      calendar: 'gregory',
      timeZone: 'UTC',
    })).format(Date.parse(day));

  return Object.assign(translate, { language, number, list, money, duration, date });
}
