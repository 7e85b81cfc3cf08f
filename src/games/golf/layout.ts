import type { Pile } from '../../core/piles.js';
import { figureLayout, type FigureOptions, type FigurePlan } from '../shared/figure-layout.js';
import type { Layout, Room } from '../../table/layout.js';
import { talonSpread } from '../shared/sequence/table.js';
import { COLUMN_HEIGHT, columnIndex, COLUMNS, type ColumnPile } from './engine/position.js';

const PLAN: FigurePlan = {
  lanes: COLUMNS.length,
  rows: COLUMN_HEIGHT,
  spotOf: (pile) => ({ lane: columnIndex(pile as ColumnPile), row: 0 }),
  below: { s: -1.3, w: 0 },
  spreadOf: (pile, setting) =>
    pile.kind === 'column' ? (index) => ({ x: 0, y: index * setting.step }) : talonSpread(pile, setting),
};

export const layout = (room: Room, piles: readonly Pile[], options: FigureOptions): Layout =>
  figureLayout(PLAN, room, piles, options);
