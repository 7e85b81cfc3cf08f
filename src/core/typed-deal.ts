// Parses the text that a player types or pastes to choose a deal. The `seed` attribute is never parsed this way.
import { parseSeed } from './deal.js';
import type { Engine } from './engine.js';
import { KlondikeError } from './errors.js';
import { limitText } from './limits.js';
import { linkInAddress, looksLikeLink, readLink } from './link.js';

export type TypedDeal = { readonly seed: string } | { readonly deal: string } | { readonly link: string };

// The next two patterns match the text to keep. A pattern for the trailing characters to remove would be retried at
// every position, which is slow.
const SEEN = /[^\s\p{Cf}](?:.*[^\s\p{Cf}])?/su;
/** Leaves out the quotes, brackets and punctuation that a sentence puts around a number or an address. */
const WITHIN_MARKS = /[^"'(<«“„‘](?:.*[^"')>»”“’.,!?。])?/s;
/** Also matches a bare query string, because a browser may show an address without its scheme. */
const ADDRESS = /\b(?:https?|file):\/\/\S+|\?[\w-]+=\S+/;
/** Matches whole numbers such as `#42`, `12,345` or `1,23,456`, but not `1.5`. */
const NUMBER = /^(?:#|no\.?)? ?(\d+|\d{1,3}(?:[,.'’ ٬]\d{2,3})*[,.'’ ٬]\d{3})$/i;

const partOf = (text: string, pattern: RegExp) => pattern.exec(text)?.[0] ?? '';

/** Unicode stores the digits of every script in order from 0 to 9, so a digit's position gives its value. */
function valueOfDigit(digit: string): string {
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - below - 1))) below++;
  return String(below % 10);
}

function seedMeant(text: string): string {
  // Call `parseSeed` first, because it rejects a text that is too long before any work is spent on it.
  const exact = parseSeed(text);
  const inAsciiDigits = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, valueOfDigit);
  const plain = partOf(inAsciiDigits, WITHIN_MARKS);
  const number = NUMBER.exec(plain)?.[1];
  if (number) return number.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  // Accept a date, or a number with the suffix that `winnable` adds, such as `42-1`.
  return /^#?\d[\d-]*$/.test(plain) ? plain.replace('#', '') : exact;
}

function linkIn(text: string, { name }: Engine): string | undefined {
  const address = partOf(partOf(text, ADDRESS), WITHIN_MARKS);
  if (address) return linkInAddress(address, name);
  return looksLikeLink(text) ? text : undefined;
}

/** Throws if the text does not describe a deal. `named` is the template of a deal's name, such as `Deal {seed}`. */
export function readTypedDeal(engine: Engine, rules: object, typed: string, named: string): TypedDeal {
  limitText('the text', typed);
  const text = partOf(typed, SEEN).replace(/[\r\n]+/g, ' ');
  const link = linkIn(text, engine);
  if (link) {
    readLink(engine, link);
    return { link };
  }

  // Use the original text here, because its line breaks can show the order of the cards.
  if (engine.isDealText(typed)) {
    return { deal: engine.importDeal(typed, { ...rules, ...engine.rulesShownBy?.(typed) }) };
  }
  if (ADDRESS.test(text)) throw new KlondikeError('bad-deal', 'there is no deal in that address');

  const [before, after = ''] = named.toLowerCase().split('{seed}');
  const start = text.toLowerCase().lastIndexOf(before);
  const name =
    start >= 0 && text.endsWith(after) ? text.slice(start + before.length, text.length - after.length) : '';
  return { seed: parseSeed(seedMeant(/^[#\p{Nd}][\p{Nd}\p{P} ]*$/u.test(name) ? name : text)) };
}
