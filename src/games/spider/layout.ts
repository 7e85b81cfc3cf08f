import type { Pile } from '../../core/piles.js';
import {
  columnLayout,
  type ColumnOptions,
  type ColumnPlan,
  type Setting,
} from '../../table/column-layout.js';
import { square, stacked, type Layout, type Room, type Spread } from '../../table/layout.js';
import { COLUMNS } from './engine/position.js';
import { RUN_PILES } from './piles.js';

/**
 * The offset between the stock's packets, in card widths. Five packets fill the two lanes that the finished
 * runs leave free.
 */
const PACKET_STEP = 0.2;

/** The stock is shown as one packet for each deal that is left. */
function spreadOf({ kind }: Pile, { hasSides, isMirrored }: Setting): Spread {
  if (kind !== 'stock') return square;
  if (hasSides) return stacked;
  return (index) => ({ x: Math.floor(index / COLUMNS.length) * PACKET_STEP * (isMirrored ? -1 : 1), y: 0 });
}

const PLAN: ColumnPlan = {
  columns: COLUMNS,
  near: ['s'],
  far: RUN_PILES,
  longest: { hidden: 5, shown: 15 },
  overgrown: { hidden: 5, shown: 21 },
  spreadOf,
};

export const layout = (room: Room, piles: readonly Pile[], options: ColumnOptions): Layout =>
  columnLayout(PLAN, room, piles, options);
