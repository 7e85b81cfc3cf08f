import { randomInt } from 'node:crypto';
import { Refusal } from './refusal.js';

/** Crockford's base 32, which has no I, L or O to take for a digit. Twenty of them hold 100 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 20;
const WELL_FORMED = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

const inGroups = (symbols) => symbols.match(/.{4}/g).join('-');

export const randomCode = () =>
  inGroups(Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join(''));

/** The code as it was given out, whatever the case, width, spaces, dashes and look-alike letters typed. */
export function parseCode(typed) {
  const symbols = (typeof typed === 'string' ? typed : '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0');
  if (WELL_FORMED.test(symbols)) return inGroups(symbols);
  throw new Refusal(422, 'bad-code', `a code is ${LENGTH} letters and digits, and has no U`);
}
