// How often a player may go through the stock.
import { optionText } from './choices.js';
import { badOption } from './errors.js';
import type { Pile } from './piles.js';

export type Passes = number | 'unlimited';

/** Returns null when the option is not given, because the default depends on the game and its other rules. */
export function parsePasses(value: unknown): Passes | null {
  const text = optionText('passes', value);
  if (!text) return null;
  if (text === 'unlimited') return text;
  if (/^0*[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw badOption('passes', 'a whole number from 1, or unlimited', value);
}

/** How many more times the waste may be turned over; `Infinity` with unlimited passes. */
export const passesLeft = (
  position: { readonly pass: number },
  rules: { readonly passes: Passes },
): number => (rules.passes === 'unlimited' ? Infinity : rules.passes - position.pass);

/** The `pass` of a stock's `Pile`. */
export function passOf(game: { position: { pass: number }; rules: { passes: Passes } } | null): Pile['pass'] {
  if (!game || game.rules.passes === 'unlimited') return undefined;
  return { number: game.position.pass, total: game.rules.passes };
}
