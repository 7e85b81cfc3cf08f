// What the lengths of its lines say about the order of 52 cards that have no other marks.
import { COLUMNS } from '../position.js';
import { badDeal } from '../../../../core/deal.js';
import { fromRows, notKlondike, STOCK_SIZE, TABLEAU_SIZE } from './tableau.js';

export interface Order {
  readonly name: string;
  /** Throws where the lines show only that the order is not ours. */
  toOurs(cards: readonly string[]): string[];
}

const COLUMN_LINES = '1 2 3 4 5 6 7';
const ROW_LINES = '7 6 5 4 3 2 1';
const FREECELL_LINES = '7 7 7 7 6 6 6 6';
const WRAPPED_AT_STOCK_SIZE = '24 24 4';
/** No wrapping gives eight lines of which the first is so long. */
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

/** Whether each line is as full as an editor fills it. With tens written `10`, their numbers of cards then differ. */
export function isWrapped(lines: readonly string[]): boolean {
  const width = Math.max(...lines.map((line) => line.length));
  return lines.slice(1).every((next, index) => `${lines[index]} ${next.split(/\s/, 1)[0]}`.length > width);
}

/** Undefined for our own order, which is that of every list whose lines do not show another. */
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
