// Works out the order of a plain list of 104 cards from the lengths of its lines.
import { COLUMN_SIZES, COLUMNS } from './position.js';

/** Every value except `ours` is worded to fit into an error message. */
export type Order =
  | 'ours'
  | 'rows'
  | 'rows with the short one first'
  | 'a stock before the columns'
  | 'columns whose longer four are not the first'
  | 'columns with the stock dealt onto them';

const TABLEAU_SIZE = 54;
const STOCK_SIZE = 50;
const ROW_LINES = '10 10 10 10 10 4';
const WRAPPED_AT_STOCK_SIZE = '50 50 4';
/**
 * A table has at most ten columns and five deals. A list that is wrapped at the length of a column has more
 * lines.
 */
const MOST_LINES_OF_A_TABLE = 15;

const isTenLinesOf = (lengths: readonly number[], short: number) =>
  lengths.filter((length) => length === short).length === 6 &&
  lengths.filter((length) => length === short + 1).length === 4;

/** The order that the line lengths show. Our own order is the default. */
export function orderShownBy(lengths: readonly number[]): Order {
  const shape = `${lengths.join(' ')} `;
  const startsWith = (lines: string) => shape.startsWith(`${lines} `);
  if (startsWith(COLUMN_SIZES.join(' ')) || startsWith(WRAPPED_AT_STOCK_SIZE)) return 'ours';
  if (startsWith(ROW_LINES)) return 'rows';
  if (startsWith('4 10 10 10 10 10')) return 'rows with the short one first';
  if (lengths[0] === STOCK_SIZE) return 'a stock before the columns';
  if (lengths.length > MOST_LINES_OF_A_TABLE) return 'ours';
  if (isTenLinesOf(lengths.slice(-COLUMNS.length), 5)) return 'a stock before the columns';
  if (isTenLinesOf(lengths.slice(0, COLUMNS.length), 5)) return 'columns whose longer four are not the first';
  return isTenLinesOf(lengths, 10) ? 'columns with the stock dealt onto them' : 'ours';
}

/** Converts to our order from the order of dealing: row by row, then the stock. */
export const fromRows = (cards: readonly string[]): string[] => [
  ...COLUMN_SIZES.flatMap((size, column) =>
    Array.from({ length: size }, (_, row) => cards[row * COLUMNS.length + column]),
  ),
  ...cards.slice(TABLEAU_SIZE),
];
