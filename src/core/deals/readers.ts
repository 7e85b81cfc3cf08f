// The functions with which a game reads deals. See README.md.
import { DECK, type Card } from '../cards.js';
import { badDeal, checkCards, checkDealText } from '../deal.js';
import { KlondikeError } from '../errors.js';
import { plainText, wordsOf } from '../notation.js';
import { inOurOrder, type Table } from './layouts.js';
import {
  holdsCards,
  looksLikeCards,
  MAX_PASTED_LENGTH,
  tokensOf,
  withoutChatMarkup,
  withoutNotes,
  type Token,
} from './tokens.js';

/** A way to give a deal without writing its cards, such as a link to another site. */
export interface Code {
  /** The name begins each error message about the code. */
  readonly name: string;
  /** Whether the text is meant to be in this code, valid or not. */
  claims(text: string): boolean;
  /** The cards in our order. The caller checks that they are one deck. */
  read(text: string): readonly string[];
}

export interface DealForms extends Partial<Table> {
  readonly deck?: readonly Card[];
  readonly codes?: readonly Code[];
}

export interface DealReaders {
  /** Checks that a text holds exactly the deck, in our order, and returns the deal in standard notation. */
  readonly parseDeal: (text: string) => string;
  /** Also reads a deal as people paste it: among other words, with labels, or in another layout of the game. */
  readonly importDeal: (text: string) => string;
  /** Whether a text is meant as a deal, valid or not, rather than as a seed. */
  readonly isDealText: (text: string) => boolean;
}

const STANDARD_NOTATION = /^(?:[2-9TJQKA][CDHS](?: |$))+$/;
const JSON_KEY = /["'”’]\s?:|\{/;

const textsOf = (tokens: readonly Token[]) => tokens.map(({ text }) => text);

/** Solvitaire lists the stock from the card that is drawn last. Throws for similar data, which may do the same. */
function isSolvitaire(text: string, cards: readonly Token[]): boolean {
  if (!text.includes('[')) return false;
  const [isJson, hasItsKey] = [JSON_KEY.test(text), /tableau\spiles/i.test(text)];
  const hasStock = cards.some(({ label }, at) => label?.kind === 'stock' || (at && label?.kind === 'deck'));
  if (hasStock && isJson !== hasItsKey)
    throw badDeal('this data does not show which end of the stock is drawn first; write "Stock:" as text');
  return isJson && hasItsKey;
}

/** With no argument, these read one deck as a plain list, however it is spelled, wrapped or quoted. */
export function dealReaders(forms: DealForms = {}): DealReaders {
  const { deck = DECK, codes = [] } = forms;
  function importDeal(pasted: string): string {
    checkDealText(pasted, deck.length);
    // Records and links hold this form, and the solver starts many games from it.
    if (STANDARD_NOTATION.test(pasted)) return checkCards(wordsOf(pasted), deck);
    const text = withoutChatMarkup(pasted);
    if (text.length > MAX_PASTED_LENGTH || plainText(text).length > MAX_PASTED_LENGTH)
      throw badDeal(`the text is over ${MAX_PASTED_LENGTH} characters; paste only the deal`);
    const tokens = tokensOf(text);
    // Beside a list of cards, a link or a long number is only a note.
    const code = !holdsCards(tokens) && codes.find((each) => each.claims(text));
    try {
      if (code) return checkCards(code.read(text), deck);
    } catch (error) {
      throw code && error instanceof KlondikeError ? badDeal(`${code.name}: ${error.message}`) : error;
    }
    const cards = withoutNotes(tokens, deck.length);
    checkCards(textsOf(cards), deck);
    const isStockReversed = isSolvitaire(text, cards);
    return textsOf(inOurOrder({ layouts: [], ...forms, isStockReversed }, cards)).join(' ');
  }

  function parseDeal(text: string): string {
    const deal = importDeal(text);
    if (wordsOf(text).join(' ').replaceAll('10', 'T') === deal) return deal;
    throw badDeal('another layout or format: only our own notation is read here; see importDeal');
  }

  const isDealText = (text: string) =>
    looksLikeCards(tokensOf(text)) || codes.some((code) => code.claims(withoutChatMarkup(text)));

  return { parseDeal, importDeal, isDealText };
}
