// Making and reading deals. See docs/games.md.
import { SUITS } from '../../../core/cards.js';
import { badDeal, checkDealText, shuffledDeal, type Seed } from '../../../core/deal.js';
import { inOrder, inRows, type Layout } from '../../../core/deals/layouts.js';
import { dealReaders, type DealReaders } from '../../../core/deals/readers.js';
import { tokensOf } from '../../../core/deals/tokens.js';
import { optionText } from '../../../core/choices.js';
import { needObject } from '../../../core/errors.js';
import { isTextTooLong } from '../../../core/limits.js';
import { DECK_SIZE, deckOf } from './deck.js';
import { COLUMN_SIZES } from './position.js';
import { parseSuits, SUIT_COUNTS, type RuleOptions, type Rules, type Suits } from './rules.js';

const [COLUMNS, ROWS] = [inOrder('column', COLUMN_SIZES), inRows(COLUMN_SIZES)];
/** The rules deal four full rows and four more cards face down, and then a row face up. */
const LAST_ROWS_AS_DEALT = [ROWS.groups[4].slice(0, 4), COLUMNS.groups.map((places) => places.at(-1)!)];
const AS_DEALT: Layout = { by: 'row', groups: [...ROWS.groups.slice(0, 4), ...LAST_ROWS_AS_DEALT] };
/** A solver's file that looks like our rows, but that lists the last deal of the stock first. */
const REVERSED_DEALS = /^spider\s+(?:\w{2,3}, ?){10}\s*$/im;

const cardsIn = (text: string) => tokensOf(text).flatMap((token) => (token.isCard ? token.text : []));

/** The deal that a seed names, the same in every release. */
export function dealFromSeed(seed: Seed, options: RuleOptions = {}): string {
  needObject('options', options);
  return shuffledDeal(deckOf(parseSuits(options.suits)), seed);
}

function cardsInCommon(cards: readonly string[], suits: Suits): number {
  const unmatched: string[] = deckOf(suits);
  for (const card of cards.slice(0, 2 * DECK_SIZE)) {
    if (unmatched.includes(card)) unmatched.splice(unmatched.indexOf(card), 1);
  }
  return DECK_SIZE - unmatched.length;
}

/** The deck that is most like the cards, so that one mistyped suit is reported as one fault. */
function suitsOf(cards: readonly string[]): Suits {
  const matches = SUIT_COUNTS.map((suits) => cardsInCommon(cards, suits));
  return SUIT_COUNTS[matches.indexOf(Math.max(...matches))];
}

/** This runs before the deal is checked, so it does not parse a text that the check will refuse for its length. */
export const rulesShownBy = (text: string): Rules => ({
  suits: suitsOf(isTextTooLong(text) ? [] : cardsIn(text)),
});

/**
 * Other programs use other suits for a deck of one or two suits. Report that single cause, instead of a fault
 * for every card.
 */
function checkChoiceOfSuits(cards: readonly string[]): void {
  const shown = SUITS.filter((suit) => cards.some((card) => card.endsWith(suit)));
  const hasEqualShare = (suit: string) =>
    cards.filter((card) => card.endsWith(suit)).length * shown.length === DECK_SIZE;
  if (!shown.every(hasEqualShare)) return;
  if (shown.length === 1 && shown[0] !== 'S') throw badDeal(`a deal of one suit is in S, not ${shown[0]}`);
  const pair = shown.join(' and ');
  if (shown.length === 2 && pair !== 'H and S')
    throw badDeal(`a deal of two suits is in H and S, not ${pair}`);
}

function readersFor(text: string, options: RuleOptions): DealReaders {
  checkDealText(text, DECK_SIZE);
  needObject('options', options);
  const cards = cardsIn(text);
  const shown = suitsOf(cards);
  const suits = optionText('suits', options.suits) ? parseSuits(options.suits) : shown;
  checkChoiceOfSuits(cards);
  const isOtherDeck = suits !== shown && cardsInCommon(cards, shown) === DECK_SIZE;
  if (isOtherDeck) throw badDeal(`the deal has ${shown} suit${shown > 1 ? 's' : ''}, but suits is ${suits}`);
  if (REVERSED_DEALS.test(text) && !/stock/i.test(text))
    throw badDeal(
      'a file headed "spider" may list the last deal first; write the first deal first, under "Stock:"',
    );
  return dealReaders({ deck: deckOf(suits), layouts: [COLUMNS, ROWS, AS_DEALT] });
}

export const { isDealText } = dealReaders();

/** Checks that a text holds exactly the deck, in our order, and returns the deal in standard notation. */
export const parseDeal = (text: string, options: RuleOptions = {}): string =>
  readersFor(text, options).parseDeal(text);

/** Also reads a deal as people paste it: among other words, with labels, or row by row. */
export const importDeal = (text: string, options: RuleOptions = {}): string =>
  readersFor(text, options).importDeal(text);
