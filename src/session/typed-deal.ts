// What a player has typed or pasted to choose a deal. The `seed` attribute is never read this way.
import { DECK, type Card } from '../core/cards.js';
import { parseSeed } from '../core/deal.js';
import type { Engine } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import { limitText } from '../core/limits.js';
import { readLink } from '../core/link.js';
import { wordsOf } from '../core/notation.js';

export type TypedDeal = { readonly seed: string } | { readonly deal: string } | { readonly link: string };

/** So many cards are no word or phrase, but a deal, whole or not. */
const CARDS_OF_A_DEAL = 8;

const LINK_START = /^(1|[2-9]-\d{4}-\d\d-\d\d)-[\da-z]+-[sd]/;
const UNSEEN_AT_ENDS = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
/** What a sentence puts round a number or an address. */
const MARKS_AT_ENDS = /^["'(<«“„‘]+|["')>»”“’.,!?。]+$/g;
/** A browser may show one without its scheme. */
const ADDRESS = /\b(?:https?|file):\/\/\S+|\?[\w-]+=\S+/;
/** Such as `#42`, `12,345` or `1,23,456`, but not `1.5`. */
const NUMBER = /^(?:#|no\.?)? ?(\d+|\d{1,3}(?:[,.'’ ٬]\d{2,3})*[,.'’ ٬]\d{3})$/i;

/** Unicode keeps the digits of every script in runs of ten. */
function valueOfDigit(digit: string): string {
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - below - 1))) below++;
  return String(below % 10);
}

function seedMeant(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, valueOfDigit)
    .replace(MARKS_AT_ENDS, '');
  const number = NUMBER.exec(plain)?.[1];
  if (number) return number.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  // A date, or a number as `winnable` has extended it.
  return /^#?\d[\d-]*$/.test(plain) ? plain.replace('#', '') : parseSeed(text);
}

function linkIn(text: string): string | undefined {
  const address = ADDRESS.exec(text)?.[0].replace(MARKS_AT_ENDS, '');
  if (!address) return LINK_START.test(text) ? text : undefined;
  const values = new URLSearchParams(/\?([^#]*)/.exec(address)?.[1]).values();
  const link = [...values].find((value) => LINK_START.test(value));
  if (!link) throw new KlondikeError('bad-deal', 'there is no deal in that address');
  return link;
}

/** Throws unless it can be dealt. `named` is the wording of a deal's name, such as `Deal {seed}`. */
export function readTypedDeal(engine: Engine, rules: object, typed: string, named: string): TypedDeal {
  limitText('the text', typed);
  const text = typed.replace(UNSEEN_AT_ENDS, '');
  const link = linkIn(text);
  if (link) {
    readLink(engine, link);
    return { link };
  }

  const words = wordsOf(text);
  const isCard = (word: string) => DECK.includes(word.replace(/^10/, 'T') as Card);
  // An invitation has its words before the cards.
  if (words.filter(isCard).length >= CARDS_OF_A_DEAL) {
    return { deal: engine.parseDeal(words.slice(words.findIndex(isCard)).join(' '), rules) };
  }

  const [before, after = ''] = named.toLowerCase().split('{seed}');
  const start = text.toLowerCase().lastIndexOf(before);
  const name =
    start >= 0 && text.endsWith(after) ? text.slice(start + before.length, text.length - after.length) : '';
  return { seed: parseSeed(seedMeant(/^[#\p{Nd}][\p{Nd}\p{P} ]*$/u.test(name) ? name : text)) };
}
