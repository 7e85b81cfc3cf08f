import type { Card } from '../../../core/cards.js';
import { startingTalon, type Talon } from '../../shared/sequence/moves.js';

export const COLUMNS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7'] as const;
export const COLUMN_HEIGHT = 5;

export type ColumnPile = (typeof COLUMNS)[number];

/** Where every card lies. Each pile has its top card last. */
export interface Position extends Talon {
  readonly tableau: readonly (readonly Card[])[];
}

export const columnIndex = (pile: ColumnPile): number => COLUMNS.indexOf(pile);

export const cardsLeft = ({ tableau }: Position): number =>
  tableau.reduce((count, column) => count + column.length, 0);

export function startingPosition(deal: string): Position {
  const cards = deal.split(' ') as Card[];
  const tableau = COLUMNS.map(() => cards.splice(0, COLUMN_HEIGHT));
  return { tableau, ...startingTalon(cards) };
}
