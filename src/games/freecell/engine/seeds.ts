import { RANKS, SUITS, type Card } from '../../../core/cards.js';
import { badDeal, dealFromSeed as shuffledDeck, parseSeed, type Seed } from '../../../core/deal.js';
import { fromRows } from '../../../core/deals/layouts.js';
import { DEALT_LENGTHS } from './position.js';

const LAST_WINDOWS_DEAL = 2 ** 31 - 1;

const isWindowsNumber = (text: string) => /^[1-9]\d*$/.test(text) && Number(text) <= LAST_WINDOWS_DEAL;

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
  return fromRows(DEALT_LENGTHS, dealt).join(' ');
}

/** The deal that a seed names, the same in every release. A number from 1 to 2147483647 is that Windows deal. */
export function dealFromSeed(seed: Seed): string {
  const text = parseSeed(seed);
  return isWindowsNumber(text) ? windowsDeal(Number(text)) : shuffledDeck(seed);
}

export function checkTypedNumber(number: string): void {
  if (isWindowsNumber(number)) return;
  throw badDeal(
    `${number} is not a Windows deal: those go from 1 to ${LAST_WINDOWS_DEAL}. For our own shuffle, type "Deal ${number}".`,
  );
}
