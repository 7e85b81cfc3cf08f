// Reads the name that our header gives a deal, such as `Deal 42 Hard` or `Mar 10, 2025`.
import { isDay } from './day.js';
import { badDeal } from './deal.js';
import type { Difficulty } from './difficulty.js';
import { quote } from './errors.js';

/** The texts of the header in one language. */
export interface HeaderTexts {
  readonly language: string;
  /** The template of a deal's name, such as `Deal {seed}`. */
  readonly named: string;
  /** The name of a deal that has no seed. */
  readonly exact: string;
  /** The words that only screen readers get, but that a copy of the header includes. */
  readonly done: string;
  readonly difficulties: readonly (readonly [Difficulty, string])[];
}

/** The player's language comes first. */
export type HeaderList = readonly HeaderTexts[];

/** The word for a deal in each language that we ship. A name may come from a page with another language. */
export const DEAL_WORDS =
  'deal|game|توزيعة|spiel|reparto|donne|partita|配札|판|spel|rozdanie|jogo|расклад|el|розклад|牌局';
/** In a right-to-left language, these invisible marks surround a number such as `42-1`. */
export const ISOLATES = /[\u2066-\u2069]/g;
/** A date may have been copied from a header in any of these. test/core/typed-deal.test.js tries each language. */
const DATE_LOCALES = 'en en-GB ar de es fr it ja ko nl pl pt ru tr uk zh'.split(' ');
const DATE_STYLE = { dateStyle: 'medium', calendar: 'gregory', timeZone: 'UTC' } as const;

/** Unicode stores the digits of every script in order from 0 to 9, so a digit's position gives its value. */
function valueOfDigit(digit: string): string {
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - below - 1))) below++;
  return String(below % 10);
}

export const inAscii = (text: string): string => text.normalize('NFKC').replace(/\p{Nd}/gu, valueOfDigit);

const plainDate = (text: string) => inAscii(text).toLowerCase().replaceAll(',', '');

/** The day that a date names, if the header of some language writes it so. A word may follow the date. */
export function dayNamed(typed: string, ownLanguage: string): string | undefined {
  const text = plainDate(typed);
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const year = numbers.find(({ length }) => length === 4);
  if (!year || numbers.length < 2 || numbers.length > 3 || /^[\d-]+$/.test(text)) return undefined;
  const days = numbers
    .flatMap((day) => Array.from({ length: 12 }, (_, month) => [year, month + 1, day]))
    .map((parts) => parts.map((part) => String(part).padStart(2, '0')).join('-'))
    .filter(isDay);
  for (const language of [ownLanguage, ...DATE_LOCALES]) {
    const format = new Intl.DateTimeFormat(language, DATE_STYLE);
    const found = days.find((day) => {
      const date = plainDate(format.format(Date.parse(day)));
      return text.startsWith(date) && /^(?: \p{L}+)?$/u.test(text.slice(date.length));
    });
    if (found) return found;
  }
  if (!/^\d+([./])\d+\1\d+$/.test(text.replace(/\p{Cf}/gu, ''))) return undefined;
  throw badDeal(`${quote(typed)} may have the day or the month first; write a date as YYYY-MM-DD`, {
    key: 'error.date',
  });
}

/** Whether the text is this name, in any letter case, with or without the words that the header puts around it. */
export function isName(typed: string, name: string, { done, difficulties }: HeaderTexts): boolean {
  const plain = (text: string) => text.replace(ISOLATES, '').trim().toLowerCase().replace(/\s+/g, ' ');
  const text = plain(typed.replace(done, ''));
  return ['', ...difficulties.map(([, word]) => word)].some((word) => text === plain(`${name} ${word}`));
}

/** Takes a name apart. `seed` is set if the name is exactly as the header writes it, with the seed in lower case. */
export function partsOfName(typed: string, headers: HeaderList) {
  const text = headers.reduce((rest, { done }) => rest.replace(done, ''), typed).trim();
  // A player may type the difficulty in lower case after a number.
  const ending = text.replace(/(?<=\d )\p{Ll}/gu, (letter) => letter.toUpperCase());
  const [difficulty, word = ''] =
    headers.flatMap(({ difficulties }) => difficulties).find(([, word]) => ending.endsWith(` ${word}`)) ?? [];
  const name = text.slice(0, text.length - word.length).trim();
  if (headers.some(({ exact }) => name === exact))
    throw badDeal(`${quote(name)} has no number; paste its cards or its link`, { key: 'error.noDeal' });
  const seeds = headers.map(({ named }) => {
    const [before, after = ''] = named.split('{seed}');
    const isNamed = name.startsWith(before) && name.endsWith(after);
    return isNamed ? name.slice(before.length, name.length - after.length) : '';
  });
  return { name, difficulty, seed: seeds.find((seed) => seed && seed === seed.toLowerCase()) };
}
