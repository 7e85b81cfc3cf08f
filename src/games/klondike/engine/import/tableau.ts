// Converts the card orders of other programs to our order.
import { COLUMNS } from '../position.js';
import { badDeal } from '../../../../core/deal.js';
import { underWay } from './format.js';

export const STOCK_SIZE = 24;
export const TABLEAU_SIZE = 28;
const FREECELL_COLUMNS = 8;

export const notKlondike = () => badDeal('eight columns are a game of FreeCell, not of Klondike');

/**
 * Converts from the order of dealing by hand: a row of seven, then a row of six from the second column, and
 * so on.
 */
export function fromRows(cards: readonly string[]): string[] {
  const rest = [...cards];
  const rows = COLUMNS.map((_, row) => rest.splice(0, COLUMNS.length - row));
  const columns = COLUMNS.map((_, column) =>
    rows.slice(0, column + 1).map((row, depth) => row[column - depth]),
  );
  return [...columns.flat(), ...rest];
}

/** Throws unless the piles have the sizes of a game's start. */
export function fromPiles(columns: readonly (readonly string[])[], stock: readonly string[]): string[] {
  if (columns.length === FREECELL_COLUMNS && !stock.length) throw notKlondike();
  if (columns.length !== COLUMNS.length) throw badDeal(`Klondike has 7 columns, not ${columns.length}`);
  const odd = columns.findIndex((cards, index) => cards.length !== index + 1);
  if (odd >= 0) throw underWay(`the size of column ${odd + 1} is ${columns[odd].length}, not ${odd + 1}`);
  if (stock.length !== STOCK_SIZE) throw underWay(`the size of the stock is ${stock.length}, not 24`);
  return [...columns.flat(), ...stock];
}
