import { DECK, SUITS, suitOf, type Card, type Suit } from '../../../core/cards.js';
import type { Rules } from './rules.js';

export const COLUMNS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7', 't8'] as const;
export const CELLS = ['c1', 'c2', 'c3', 'c4'] as const;
export const FOUNDATIONS = ['fC', 'fD', 'fH', 'fS'] as const;

/** How many cards each column is dealt. */
export const DEALT_LENGTHS: readonly number[] = [7, 7, 7, 7, 6, 6, 6, 6];

export type ColumnPile = (typeof COLUMNS)[number];
export type CellPile = (typeof CELLS)[number];
export type FoundationPile = (typeof FOUNDATIONS)[number];
export type PileId = ColumnPile | CellPile | FoundationPile;

/** Where every card lies. Each pile has its top card last. */
export interface Position {
  /** One entry for each cell that the rules allow. */
  readonly cells: readonly (Card | null)[];
  readonly foundations: Readonly<Record<Suit, readonly Card[]>>;
  readonly tableau: readonly (readonly Card[])[];
}

export const isColumn = (pile: PileId): pile is ColumnPile => pile[0] === 't';
export const isCell = (pile: PileId): pile is CellPile => pile[0] === 'c';
export const isFoundation = (pile: PileId): pile is FoundationPile => pile[0] === 'f';
export const foundationOf = (card: Card): FoundationPile => `f${suitOf(card)}`;
export const pileIndex = (pile: ColumnPile | CellPile): number => Number(pile[1]) - 1;

/** The cells that the game is played with. */
export const cellsOf = ({ cells }: Position): CellPile[] => CELLS.slice(0, cells.length);

export function cardsIn(position: Position, pile: PileId): readonly Card[] {
  if (isColumn(pile)) return position.tableau[pileIndex(pile)];
  if (isFoundation(pile)) return position.foundations[pile[1] as Suit];
  const card = position.cells[pileIndex(pile)];
  return card ? [card] : [];
}

export function withCards(position: Position, pile: PileId, cards: readonly Card[]): Position {
  if (isFoundation(pile)) return { ...position, foundations: { ...position.foundations, [pile[1]]: cards } };
  const replaced = <T>(items: readonly T[], item: T) =>
    items.map((old, index) => (index === pileIndex(pile) ? item : old));
  return isColumn(pile)
    ? { ...position, tableau: replaced(position.tableau, cards) }
    : { ...position, cells: replaced(position.cells, cards.at(0) ?? null) };
}

export const freeCells = ({ cells }: Position): number => cells.filter((card) => !card).length;

/** The number of empty columns that a run can pass through on its way to `to`. */
export const spareColumns = (position: Position, to: PileId): number =>
  COLUMNS.filter((column) => column !== to && !cardsIn(position, column).length).length;

export const cardsHome = ({ foundations }: Position): number =>
  SUITS.reduce((count, suit) => count + foundations[suit].length, 0);

export const isWon = (position: Position): boolean => cardsHome(position) === DECK.length;

export function startingPosition(deal: string, { cells }: Rules): Position {
  const cards = deal.split(' ') as Card[];
  return {
    cells: Array<null>(cells).fill(null),
    foundations: { C: [], D: [], H: [], S: [] },
    tableau: DEALT_LENGTHS.map((length) => cards.splice(0, length)),
  };
}
