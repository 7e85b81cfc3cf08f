import type { Pile } from '../../core/piles.js';
import {
  columnLayout,
  type ColumnOptions,
  type ColumnPlan,
  type Setting,
} from '../../table/column-layout.js';
import { stacked, type Layout, type Room, type Spread } from '../../table/layout.js';
import { COLUMNS, FOUNDATIONS } from './engine/position.js';

function spreadOf({ kind, cards, fanned }: Pile, { strips, hasSides, isMirrored }: Setting): Spread {
  if (kind === 'stock') return stacked;
  return (index) => {
    const place = Math.max(0, index - (cards.length - fanned));
    if (hasSides) return { x: 0, y: place * strips.most };
    // The fan always opens to the right, so that the ranks stay visible.
    return { x: (place - (isMirrored ? fanned - 1 : 0)) * strips.fan, y: 0 };
  };
}

/** No column can be longer, so the size of the cards does not depend on the position. */
const PLAN: ColumnPlan = {
  columns: COLUMNS,
  near: ['s', 'w'],
  far: FOUNDATIONS,
  longest: { hidden: 6, shown: 13 },
  spreadOf,
};

export const layout = (room: Room, piles: readonly Pile[], options: ColumnOptions): Layout =>
  columnLayout(PLAN, room, piles, options);
