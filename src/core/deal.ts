import { DECK, type Card } from './cards.js';
import { badOption, KlondikeError, quote } from './errors.js';
import { limitText, MAX_SEED_LENGTH } from './limits.js';
import { withHeapsParted, wordsOf } from './notation.js';
import { seededRandom, shuffled } from './random.js';

export type Seed = string | number | bigint;

const MOST_FAULTS_NAMED = 6;
/** The one spelling of a seed; empty when there is none. */
export function parseSeed(seed: unknown): string {
  if (seed === undefined || seed === null) return '';
  if (typeof seed !== 'string' && typeof seed !== 'number' && typeof seed !== 'bigint') {
    throw badOption('seed', 'a text or a number', seed);
  }
  const typed = String(seed);
  limitText('the seed', typed);
  const text = withHeapsParted(typed).trim().toLowerCase().normalize('NFC');
  if ([...text].length > MAX_SEED_LENGTH) {
    throw new KlondikeError('too-large', `seed ${quote(text)} is over ${MAX_SEED_LENGTH} characters`);
  }
  return text;
}

export const randomSeed = (): string => String(Math.floor(Math.random() * 1e9));

/** The deal that a seed names, the same in every release. */
export function dealFromSeed(seed: Seed): string {
  const text = parseSeed(seed);
  if (!text) throw badOption('seed', 'a text or a number', seed);
  return shuffled(DECK, seededRandom(text)).join(' ');
}

export const isCard = (word: string): word is Card => DECK.includes(word as Card);

/** The words of a text, with each card among them in standard notation. */
export const cardWordsOf = (text: string): string[] =>
  wordsOf(text).map((word) => word.replace(/^10(?=[CDHS]$)/, 'T'));

/** Refuses, before any of it is read, what is no text or is too long. */
export function checkDealText(text: unknown): void {
  if (typeof text !== 'string') {
    throw new KlondikeError('bad-deal', `a deal is a text of 52 cards, not ${quote(text)}`);
  }
  limitText('the deal', text);
}

/** Checks that a text holds each card once, and gives it in standard notation. */
export function parseDeal(text: string): string {
  checkDealText(text);
  const cards = cardWordsOf(text);
  const faults = faultsIn(cards);
  if (!faults.length) return cards.join(' ');

  if (cards.length !== DECK.length) faults.unshift(`a deal has 52 cards, not ${cards.length}`);
  const more = faults.length > MOST_FAULTS_NAMED ? '; …' : '';
  throw new KlondikeError('bad-deal', faults.slice(0, MOST_FAULTS_NAMED).join('; ') + more);
}

function faultsIn(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);

  const faults: string[] = [];
  for (const [word, count] of counts) {
    if (!isCard(word)) faults.push(`${quote(word)} is not a card`);
    else if (count > 1) faults.push(`${word} appears ${count === 2 ? 'twice' : `${count} times`}`);
  }
  return faults.concat(DECK.filter((card) => !counts.has(card)).map((card) => `${card} is missing`));
}
