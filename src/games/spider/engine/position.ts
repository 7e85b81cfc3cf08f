import type { Card } from '../../../core/cards.js';

export const COLUMNS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7', 't8', 't9', 't10'] as const;
/** How many cards each column is dealt. */
export const COLUMN_SIZES = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5] as const;
export const RUNS_TO_WIN = 8;

export type ColumnPile = (typeof COLUMNS)[number];

export interface Column<Item = Card> {
  readonly down: readonly Item[];
  readonly up: readonly Item[];
}

/** Where every card lies. Each pile has its top card last. */
export interface Position<Item = Card> {
  readonly stock: readonly Item[];
  readonly tableau: readonly Column<Item>[];
  /** The finished runs, in the order in which they left the table. Each run begins with its king. */
  readonly runs: readonly (readonly Item[])[];
}

export const columnIndex = (pile: ColumnPile): number => COLUMNS.indexOf(pile);

export const columnAt = <Item>({ tableau }: Position<Item>, pile: ColumnPile): Column<Item> =>
  tableau[columnIndex(pile)];

export const isWon = ({ runs }: Position): boolean => runs.length === RUNS_TO_WIN;

export const hiddenCount = ({ tableau }: Position): number =>
  tableau.reduce((count, { down }) => count + down.length, 0);

export function startingPosition<Item>(deal: readonly Item[]): Position<Item> {
  const cards = [...deal];
  const tableau = COLUMN_SIZES.map((size) => ({ down: cards.splice(0, size - 1), up: cards.splice(0, 1) }));
  return { stock: cards.reverse(), tableau, runs: [] };
}
