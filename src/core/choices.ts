import { badOption } from './errors.js';
import { limitText } from './limits.js';

/** The text of an option, trimmed and in lower case. Empty when the option is not given. */
export function optionText(name: string, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'string' && typeof value !== 'number')
    throw badOption(name, 'a text or a number', value);
  return String(value).trim().toLowerCase();
}

/** Reads one of `choices`. The first choice is the default. */
export function parseChoice<T extends string>(name: string, choices: readonly T[], value: unknown): T {
  const text = optionText(name, value);
  const choice = text ? choices.find((candidate) => candidate === text) : choices[0];
  if (!choice) throw badOption(name, `one of ${choices.join(', ')}`, value);
  return choice;
}

/** Reads any number of `choices` from an array or a text. The result is in the order of `choices`. */
export function parseChoices<T extends string>(name: string, choices: readonly T[], value: unknown): T[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const text = items.map((item) => optionText(name, item)).join();
  limitText(name, text);
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const unknownWord = words.find((word) => !choices.includes(word as T));
  if (unknownWord) throw badOption(name, `a list from ${choices.join(', ')}`, unknownWord);
  return choices.filter((choice) => words.includes(choice));
}
