import { RANKS, SUITS, type Card } from '../../../core/cards.js';
import { dealFromSeed as shuffledDeck, parseSeed, type Seed } from '../../../core/deal.js';
import { COLUMNS } from './position.js';

const LAST_WINDOWS_DEAL = 2 ** 31 - 1;

/** Reorders cards from row by row, as they are dealt, to column by column, as in our notation. */
export const byColumns = <T>(rows: readonly T[]): T[] =>
  COLUMNS.flatMap((_, column) => rows.filter((_, index) => index % COLUMNS.length === column));

function windowsDeal(number: number): string {
  const deck = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));
  const dealt: Card[] = [];
  let state = number;
  while (deck.length) {
    // The `rand` of Microsoft's C library. The product is below 2⁴⁹, so it is exact.
    state = (state * 214013 + 2531011) % 2 ** 31;
    const index = (state >>> 16) % deck.length;
    dealt.push(deck[index]);
    deck[index] = deck.at(-1)!;
    deck.pop();
  }
  return byColumns(dealt).join(' ');
}

/** The deal that a seed names, the same in every release. A number from 1 to 2147483647 is that Windows deal. */
export function dealFromSeed(seed: Seed): string {
  const text = parseSeed(seed);
  const isWindowsNumber = /^[1-9]\d*$/.test(text) && Number(text) <= LAST_WINDOWS_DEAL;
  return isWindowsNumber ? windowsDeal(Number(text)) : shuffledDeck(seed);
}
