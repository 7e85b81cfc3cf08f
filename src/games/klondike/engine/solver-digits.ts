// The deck of Klondike-Solver: two digits for each rank and one for its suit, in the order of dealing.
import { DECK, RANKS, SUITS } from '../../../core/cards.js';
import { badDeal } from '../../../core/deal.js';
import { fromRows } from '../../../core/deals/layouts.js';
import type { Code } from '../../../core/deals/readers.js';
import { DEALT_LENGTHS } from './position.js';

const CARD_DIGITS = 3;
const DEAL_DIGITS = DECK.length * CARD_DIGITS;
/** Matches eight cards in this format, or more digits than anyone would type as a deal number. */
const START = /(?:(?:0[1-9]|1[0-3])[1-4]){8}|\d{100}/;

const withoutSeparators = (text: string) => text.replace(/[\s,;]/g, '');
const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];

function digitsIn(text: string): string {
  // Look for an unbroken deal first. Removing the spaces could join a number in a note to the deal.
  const whole = numbersIn(text).filter((digits) => digits.length === DEAL_DIGITS);
  const joined = numbersIn(withoutSeparators(text)).filter((digits) => START.test(digits));
  const found = whole.length ? whole : joined;
  if (found.length > 1) throw badDeal('there is more than one deal in the text');
  if (found[0].length !== DEAL_DIGITS) throw badDeal(`a deal has 156 digits, not ${found[0].length}`);
  return found[0];
}

/** Lines that grow from one card to seven are columns, which this format does not have. */
function checkNotColumns(text: string): void {
  const lengths = text.split(/\n+/).map((line) => withoutSeparators(line).length / CARD_DIGITS);
  if (` ${lengths.join(' ')} `.includes(' 1 2 3 4 5 6 7 ')) {
    throw badDeal('the cards go row by row, but these lines are columns');
  }
}

function cardOf(digits: string, index: number): string {
  const rank = RANKS[Number(digits.slice(0, 2)) - 1] as string | undefined;
  const suit = SUITS[Number(digits[2]) - 1] as string | undefined;
  if (rank && suit) return rank + suit;
  throw badDeal(`card ${index + 1}, ${digits}, is not a rank from 01 to 13 and a suit from 1 to 4`);
}

export const solverDigits: Code = {
  name: 'Klondike-Solver digits',
  claims: (text) => START.test(withoutSeparators(text)),
  read(text) {
    checkNotColumns(text);
    return fromRows(DEALT_LENGTHS, digitsIn(text).match(/.../g)!.map(cardOf));
  },
};
