// Works out the order of a plain list of 52 cards from the lengths of its lines.
import { COLUMNS } from '../position.js';
import { badDeal } from '../../../../core/deal.js';
import { fromRows, notKlondike, STOCK_SIZE, TABLEAU_SIZE } from './tableau.js';

export interface Order {
  readonly name: string;
  /** Puts the cards in our order. Throws if the lines show that the order is not ours, but not what it is. */
  toOurs(cards: readonly string[]): string[];
}

const COLUMN_LINES = '1 2 3 4 5 6 7';
const ROW_LINES = '7 6 5 4 3 2 1';
const FREECELL_LINES = '7 7 7 7 6 6 6 6';
const WRAPPED_AT_STOCK_SIZE = '24 24 4';
/** A wrapped list never has eight lines if its first line has this many cards. */
const LONG_LINE = 13;

const stockLast = (cards: readonly string[]) => [
  ...cards.slice(-TABLEAU_SIZE),
  ...cards.slice(0, STOCK_SIZE),
];

function refused(name: string, error: () => Error): Order {
  return {
    name,
    toOurs() {
      throw error();
    },
  };
}

/**
 * Whether each line is as full as a text editor would fill it. If tens are written `10`, such lines can hold
 * different numbers of cards.
 */
export function isWrapped(lines: readonly string[]): boolean {
  const width = Math.max(...lines.map((line) => line.length));
  return lines.slice(1).every((next, index) => `${lines[index]} ${next.split(/\s/, 1)[0]}`.length > width);
}

/** The order that the line lengths show. Undefined means our own order, which is the default. */
export function otherOrderOf(lengths: readonly number[]): Order | undefined {
  const [first] = lengths;
  const head = lengths.slice(0, 7).join(' ');
  const tail = lengths.slice(-7).join(' ');
  if (head === COLUMN_LINES) return undefined;
  if (head === ROW_LINES) return { name: 'rows that shrink from seven', toOurs: fromRows };
  if (tail === COLUMN_LINES) return { name: 'a stock, then seven columns', toOurs: stockLast };
  if (tail === ROW_LINES)
    return { name: 'a stock, then rows', toOurs: (cards) => fromRows(stockLast(cards)) };
  if (lengths.join(' ') === FREECELL_LINES) return refused('a FreeCell board', notKlondike);

  const isStockFirst = first === STOCK_SIZE && lengths.join(' ') !== WRAPPED_AT_STOCK_SIZE;
  const isBoardUnderWay = lengths.length === 1 + COLUMNS.length && first >= LONG_LINE && first < STOCK_SIZE;
  if (!isStockFirst && !isBoardUnderWay) return undefined;
  return refused(`a first line of ${first} cards`, () =>
    badDeal(
      'that looks like a stock, but no columns of 1 to 7 cards follow; for our own order, use one line',
    ),
  );
}
