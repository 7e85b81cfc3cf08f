import * as sequence from '../../shared/sequence/moves.js';
import { columnIndex, COLUMNS, type ColumnPile, type Position } from './position.js';
import type { Rules } from './rules.js';

export { formatMove } from '../../shared/sequence/moves.js';

export type Move = sequence.Move<ColumnPile>;

export const MOVES = new sequence.SequenceMoves<Position, Rules, ColumnPile>({
  sources: COLUMNS,
  wraps: ({ wrap }) => wrap,
  topOf: ({ tableau }, pile) => tableau[columnIndex(pile)].at(-1) ?? null,
  // A move always takes the top card of a column, which is never covered.
  isCovered: () => false,
  withoutTop: (position, pile) => ({
    ...position,
    tableau: position.tableau.map((column, index) =>
      COLUMNS[index] === pile ? column.slice(0, -1) : column,
    ),
  }),
});

export const { refusalOf } = MOVES;
