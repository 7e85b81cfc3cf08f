// Reads a deal that is a plain list of 52 cards. Only its line breaks can show that the cards are in another
// order than ours.
import { DECK } from './cards.js';
import { badDeal, checkDealText, parseCards } from './deal.js';
import { cardListIn, holdsCards, withoutChatMarkup } from './pasted-cards.js';

/**
 * Lines that were wrapped at the same width may differ by this many cards, because `10H` is longer than `9H`.
 */
const RAGGED_EDGE = 2;
const MAX_LINES_NAMED = 12;

export interface DealShape {
  /** The lengths of the rows or columns that come first in a deal. */
  readonly groups: readonly number[];
  /** Whether a card for the waste comes between the groups and the stock. */
  readonly hasWaste: boolean;
  /** The order of a deal in words, for errors. */
  readonly order: string;
  /** Whether the groups are columns of equal height, which people also write row by row. */
  readonly isGrid?: boolean;
}

export interface DealReaders {
  /** Checks that a text holds each card once, in our order, and gives it in standard notation. */
  readonly parseDeal: (text: string) => string;
  /**
   * Also reads a deal as people paste it: wrapped, quoted, among other words, or laid out as on the table.
   */
  readonly importDeal: (text: string) => string;
  /** Whether a text is meant as a deal, valid or not, rather than as a seed. */
  readonly isDealText: (text: string) => boolean;
}

function runningTotals(lengths: readonly number[]): number[] {
  let total = 0;
  return lengths.map((length) => (total += length));
}

/**
 * Whether the lines look like one wrapped list. The last line may be short. So may the first, because words
 * may come before the cards.
 */
function isWrapped(lengths: readonly number[]): boolean {
  const width = Math.max(...lengths);
  return lengths.slice(1, -1).every((length) => length >= width - RAGGED_EDGE);
}

function showsOurOrder({ groups, hasWaste }: DealShape, lengths: readonly number[]): boolean {
  const groupEnds = runningTotals(groups);
  const tableSize = groupEnds.at(-1)!;
  const lineEnds = runningTotals(lengths);
  const breaks = lineEnds.filter((end) => end < tableSize);

  const isTableLast = lengths.at(-1) === tableSize;
  const isWasteLast =
    hasWaste && lengths.at(-1) === 1 && lineEnds.includes(tableSize) && !lineEnds.includes(tableSize + 1);
  const isWasteFirst =
    hasWaste && lengths[0] === 1 && lineEnds.includes(tableSize + 1) && !lineEnds.includes(tableSize);
  if (isTableLast || isWasteLast || isWasteFirst) return false;
  return breaks.every((end) => groupEnds.includes(end)) || isWrapped(lengths.slice(0, breaks.length + 1));
}

/** If the lines begin with the rows of a grid, returns the cards in our order. Otherwise returns null. */
function fromRows(shape: DealShape, cards: readonly string[], lengths: readonly number[]): string[] | null {
  const [width, height] = [shape.groups.length, shape.groups[0]];
  if (!shape.isGrid || lengths.slice(0, height).some((length) => length !== width)) return null;
  if (lengths[height] === width) {
    throw badDeal(
      `lines of ${width} cards may be rows or a wrapped list; give a column to a line, or all on one line`,
    );
  }
  const indexInRows = (index: number) => (index % height) * width + Math.floor(index / height);
  return cards.map((card, index) => (index < width * height ? cards[indexInRows(index)] : card));
}

function readPasted(shape: DealShape, text: string): { cards: string[]; isInRows: boolean } {
  checkDealText(text);
  const { cards: written, lengths } = cardListIn(withoutChatMarkup(text), DECK.length);
  const cards = parseCards(written.join(' ')).split(' ');
  const reordered = fromRows(shape, cards, lengths);
  const ourLengths = reordered ? [...shape.groups, ...lengths.slice(shape.groups[0])] : lengths;
  if (!showsOurOrder(shape, ourLengths)) {
    const named = lengths.slice(0, MAX_LINES_NAMED).join(', ') + (lengths[MAX_LINES_NAMED] ? ' …' : '');
    throw badDeal(`lines of ${named} cards show another order than ${shape.order}`);
  }
  return { cards: reordered ?? cards, isInRows: !!reordered };
}

export const dealReaders = (shape: DealShape): DealReaders => ({
  parseDeal(text) {
    const deal = parseCards(text);
    if (readPasted(shape, text).isInRows) {
      throw badDeal('the columns row by row: only our own notation is read here; see importDeal');
    }
    return deal;
  },
  importDeal: (text) => readPasted(shape, text).cards.join(' '),
  isDealText: (text) => holdsCards(withoutChatMarkup(text)),
});
