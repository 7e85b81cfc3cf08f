import { DECK, type Card } from './cards.js';
import { badOption, KlondikeError, quote, type ErrorNotice } from './errors.js';
import { limitText, MAX_SEED_LENGTH } from './limits.js';
import { breakAccentRuns } from './notation.js';
import { seededRandom, shuffled } from './random.js';

export type Seed = string | number | bigint;

const MOST_FAULTS_NAMED = 6;
/** Normalises a seed, so that `" Abc"` and `"abc"` give the same deal. Empty when there is no seed. */
export function parseSeed(seed: unknown): string {
  if (seed === undefined || seed === null) return '';
  if (typeof seed !== 'string' && typeof seed !== 'number' && typeof seed !== 'bigint') {
    throw badOption('seed', 'a text or a number', seed);
  }
  const typed = String(seed);
  limitText('the seed', typed);
  const text = breakAccentRuns(typed).trim().toLowerCase().normalize('NFC');
  if ([...text].length > MAX_SEED_LENGTH) {
    throw new KlondikeError('too-large', `seed ${quote(text)} is over ${MAX_SEED_LENGTH} characters`);
  }
  return text;
}

export const randomSeed = (): string => String(Math.floor(Math.random() * 1e9));

/** Shuffles a deck with a seed. A seed gives the same order in every release. */
export function shuffledDeal(deck: readonly Card[], seed: Seed): string {
  const text = parseSeed(seed);
  if (!text) throw badOption('seed', 'a text or a number', seed);
  return shuffled(deck, seededRandom(text)).join(' ');
}

/** The deal that a seed names, the same in every release. */
export const dealFromSeed = (seed: Seed): string => shuffledDeal(DECK, seed);

export const badDeal = (cause: string, notice?: ErrorNotice) => new KlondikeError('bad-deal', cause, notice);

export const underWay = (sign: string) =>
  badDeal(`${sign}; only a game's start can be dealt, not a game under way`, { key: 'error.underWay' });

const isCard = (word: string) => DECK.includes(word as Card);

/** Refuses a value that is not a text or is too long. Call this before parsing a deal. */
export function checkDealText(text: unknown, size: number): void {
  if (typeof text !== 'string') throw badDeal(`a deal is a text of ${size} cards, not ${quote(text)}`);
  limitText('the deal', text);
}

/** Checks that the words are exactly the cards of a deck, and returns the deal in standard notation. */
export function checkCards(cards: readonly string[], deck: readonly Card[]): string {
  const faults = faultsIn(cards, deck);
  if (!faults.length) return cards.join(' ');

  if (cards.length && !cards.some(isCard))
    throw badDeal(`${faults[0]}: a card is a rank and a suit, as in QH`);
  if (cards.length !== deck.length) faults.unshift(`a deal has ${deck.length} cards, not ${cards.length}`);
  const more = faults.length > MOST_FAULTS_NAMED ? '; …' : '';
  const [found, wanted] = [countsOf(cards), countsOf(deck)];
  const wrong = [...new Set([...cards, ...deck])].filter((card) => found.get(card) !== wanted.get(card));
  const listed = wrong.slice(0, MOST_FAULTS_NAMED).map((card) => card.slice(0, 10));
  throw badDeal(faults.slice(0, MOST_FAULTS_NAMED).join('; ') + more, {
    key: 'error.cards',
    values: { cards: listed.join(', ') + (wrong.length > listed.length ? ', …' : '') },
  });
}

function countsOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const times = (count: number) => (count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`);

function faultsIn(words: readonly string[], deck: readonly Card[]): string[] {
  const [found, wanted] = [countsOf(words), countsOf(deck)];
  const faults: string[] = [];
  for (const [word, count] of found) {
    const copies = wanted.get(word);
    if (!isCard(word)) faults.push(`${quote(word)} is not a card`);
    else if (!copies) faults.push(`${word} is not in this deck`);
    else if (count !== copies) {
      faults.push(`${word} appears ${times(count)}${copies > 1 ? `, not ${times(copies)}` : ''}`);
    }
  }
  return faults.concat([...wanted.keys()].flatMap((card) => (found.has(card) ? [] : `${card} is missing`)));
}
