import type { Pile } from '../../core/piles.js';
import { columnLayout, type ColumnOptions, type ColumnPlan } from '../../table/column-layout.js';
import { square, type Layout, type Room } from '../../table/layout.js';
import { CELLS, COLUMNS, FOUNDATIONS } from './engine/position.js';

/** A column can reach 19 cards, but seldom passes 13. */
const PLAN: ColumnPlan = {
  columns: COLUMNS,
  near: CELLS,
  far: FOUNDATIONS,
  longest: { hidden: 0, shown: 13 },
  spreadOf: () => square,
};

export const layout = (room: Room, piles: readonly Pile[], options: ColumnOptions): Layout =>
  columnLayout(PLAN, room, piles, options);
