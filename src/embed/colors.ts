import { badOption } from '../core/errors.js';

/** The custom properties that take a colour, without their prefix. */
export const COLOR_NAMES = [
  'table-background',
  'card-face-background',
  'card-back-background',
  'text-color',
  'accent-color',
  'pile-color',
  'red-color',
  'black-color',
];

/** A name, a hex code, or one colour function. It leaves no room for `url()` or `var()`. */
const PLAIN_COLOR = /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w\s.,%/+-]*\))$/i;

/** A hex code may come without its `#`, which has another meaning in an address. */
export function parseColor(name: string, given: string): string {
  const color = given.replace(/^(?=[\da-f]+$)/i, '#');
  // Inside a shorthand, keywords such as `inherit` are not valid.
  if (PLAIN_COLOR.test(color) && CSS.supports('border', `0 solid ${color}`)) return color;
  throw badOption(name, 'a colour such as navy or #1a2b3c', given);
}
