import { DECK, SUITS, suitOf, type Card, type Suit } from '../../../core/cards.js';

export const COLUMNS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7'] as const;
/** How many cards each column is dealt. */
export const DEALT_LENGTHS = [1, 2, 3, 4, 5, 6, 7] as const;
export const FOUNDATIONS = ['fC', 'fD', 'fH', 'fS'] as const;
export const PILES = ['s', 'w', ...FOUNDATIONS, ...COLUMNS] as const;

export type ColumnPile = (typeof COLUMNS)[number];
export type FoundationPile = (typeof FOUNDATIONS)[number];
export type PileId = (typeof PILES)[number];

export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** Where every card lies. Each pile has its top card last. */
export interface Position {
  readonly stock: readonly Card[];
  readonly waste: readonly Card[];
  readonly foundations: Readonly<Record<Suit, readonly Card[]>>;
  readonly tableau: readonly Column[];
  /** Counts from 1. */
  readonly pass: number;
}

export const isColumn = (pile: PileId): pile is ColumnPile => pile[0] === 't';
export const isFoundation = (pile: PileId): pile is FoundationPile => pile[0] === 'f';
export const foundationOf = (card: Card): FoundationPile => `f${suitOf(card)}`;
export const columnIndex = (pile: ColumnPile): number => Number(pile[1]) - 1;

export function faceUp(position: Position, pile: PileId): readonly Card[] {
  if (isColumn(pile)) return position.tableau[columnIndex(pile)].up;
  if (isFoundation(pile)) return position.foundations[pile[1] as Suit];
  return pile === 'w' ? position.waste : [];
}

export function faceDown(position: Position, pile: PileId): readonly Card[] {
  if (isColumn(pile)) return position.tableau[columnIndex(pile)].down;
  return pile === 's' ? position.stock : [];
}

export const cardsHome = ({ foundations }: Position): number =>
  SUITS.reduce((count, suit) => count + foundations[suit].length, 0);

export const isWon = (position: Position): boolean => cardsHome(position) === DECK.length;

export function startingPosition(deal: string): Position {
  const cards = deal.split(' ') as Card[];
  const tableau = COLUMNS.map((_, hidden) => ({ down: cards.splice(0, hidden), up: cards.splice(0, 1) }));
  return { stock: cards.reverse(), waste: [], foundations: { C: [], D: [], H: [], S: [] }, tableau, pass: 1 };
}
