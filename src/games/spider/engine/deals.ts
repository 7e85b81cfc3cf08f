// Making and reading deals. See docs/games/spider.md.
import { SUITS } from '../../../core/cards.js';
import { badDeal, checkDealText, parseCards, shuffledDeal, type Seed } from '../../../core/deal.js';
import { optionText } from '../../../core/choices.js';
import { needObject } from '../../../core/errors.js';
import { isTextTooLong } from '../../../core/limits.js';
import { cardListIn, holdsCards, withoutChatMarkup } from '../../../core/pasted-cards.js';
import { DECK_SIZE, deckOf } from './deck.js';
import { fromRows, orderShownBy, type Order } from './line-shapes.js';
import { parseSuits, SUIT_COUNTS, type RuleOptions, type Rules, type Suits } from './rules.js';

/** The deal that a seed names, the same in every release. */
export function dealFromSeed(seed: Seed, options: RuleOptions = {}): string {
  needObject('options', options);
  return shuffledDeal(deckOf(parseSuits(options.suits)), seed);
}

function cardsInCommon(cards: readonly string[], suits: Suits): number {
  const unmatched: string[] = deckOf(suits);
  for (const card of cards) {
    if (unmatched.includes(card)) unmatched.splice(unmatched.indexOf(card), 1);
  }
  return DECK_SIZE - unmatched.length;
}

/** The rules whose deck is most like the cards, so that one mistyped suit is reported as one fault. */
export function rulesShownBy(text: string): Rules {
  // This runs before the deal is checked. Do not parse a text that the check will refuse for its length.
  if (isTextTooLong(text)) return { suits: SUIT_COUNTS[0] };
  const { cards } = cardListIn(withoutChatMarkup(text), DECK_SIZE);
  const matches = SUIT_COUNTS.map((suits) => cardsInCommon(cards.slice(0, 2 * DECK_SIZE), suits));
  return { suits: SUIT_COUNTS[matches.indexOf(Math.max(...matches))] };
}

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

function checkedDeal(text: string, options: RuleOptions): string {
  needObject('options', options);
  const shown = rulesShownBy(text).suits;
  const suits = optionText('suits', options.suits) ? parseSuits(options.suits) : shown;
  const { cards } = cardListIn(text, DECK_SIZE);
  checkChoiceOfSuits(cards);
  const isOtherDeck = suits !== shown && cardsInCommon(cards, shown) === DECK_SIZE;
  if (isOtherDeck) throw badDeal(`the deal has ${shown} suit${shown > 1 ? 's' : ''}, but suits is ${suits}`);
  return parseCards(text, deckOf(suits));
}

function readCardList(text: string): { cards: string[]; order: Order } {
  const { cards, lengths } = cardListIn(text, DECK_SIZE);
  return { cards, order: cards.length === DECK_SIZE ? orderShownBy(lengths) : 'ours' };
}

const otherOrder = (order: Order) =>
  badDeal(`the lines look like ${order}; write the columns from t1, then the stock, or use one line`);

/** Whether a text is meant as a deal, valid or not, rather than as a seed. */
export const isDealText = (pasted: string): boolean => holdsCards(withoutChatMarkup(pasted));

/** Checks that a text holds exactly the deck, in our order, and returns the deal in standard notation. */
export function parseDeal(text: string, options: RuleOptions = {}): string {
  checkDealText(text, DECK_SIZE);
  const { order } = readCardList(text);
  if (order !== 'ours') throw otherOrder(order);
  return checkedDeal(text, options);
}

/**
 * Reads what `parseDeal` reads. It also reads a deal among the words of a message, and a table written row by
 * row.
 */
export function importDeal(text: string, options: RuleOptions = {}): string {
  checkDealText(text, DECK_SIZE);
  const { cards, order } = readCardList(withoutChatMarkup(text));
  if (order !== 'ours' && order !== 'rows') throw otherOrder(order);
  return checkedDeal((order === 'rows' ? fromRows(cards) : cards).join(' '), options);
}
