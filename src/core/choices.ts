import { badOption } from './errors.js';
import { limitText } from './limits.js';

/** An option as it is compared: without regard to case or spare spaces. Empty when it is not given. */
export function optionText(name: string, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value !== 'string' && typeof value !== 'number')
    throw badOption(name, 'a text or a number', value);
  return String(value).trim().toLowerCase();
}

/** One of `choices`; the first of them when the option is not given. */
export function parseChoice<T extends string>(name: string, choices: readonly T[], value: unknown): T {
  const text = optionText(name, value);
  const choice = text ? choices.find((candidate) => candidate === text) : choices[0];
  if (!choice) throw badOption(name, `one of ${choices.join(', ')}`, value);
  return choice;
}

/** Some of `choices`, from an array or a text, in the order of `choices`. */
export function parseChoices<T extends string>(name: string, choices: readonly T[], value: unknown): T[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const text = items.map((item) => optionText(name, item)).join();
  limitText(name, text);
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const stranger = words.find((word) => !choices.includes(word as T));
  if (stranger) throw badOption(name, `a list from ${choices.join(', ')}`, stranger);
  return choices.filter((choice) => words.includes(choice));
}
