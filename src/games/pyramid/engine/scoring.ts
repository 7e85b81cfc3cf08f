import { rankOf } from '../../../core/cards.js';
import { TOTAL } from './moves.js';
import { rowOf, type Position } from './position.js';

const POINTS_FOR_REMOVAL = 5;
/** The bonus for clearing each row, from the top of the pyramid. */
const ROW_BONUSES = [500, 250, 150, 100, 75, 50, 25];

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** Every row is cleared, and all 24 pairs and 4 kings are removed. */
export const BEST_SCORE = sum(ROW_BONUSES) + (24 + 4) * POINTS_FOR_REMOVAL;

export function scoreOf({ places, removed }: Position): number {
  const removals = sum(removed.map(rankOf)) / TOTAL;
  const isCleared = (row: number) => places.every((card, place) => !card || rowOf(place) !== row);
  return removals * POINTS_FOR_REMOVAL + sum(ROW_BONUSES.filter((_, row) => isCleared(row)));
}
