import type { Pile } from '../../core/piles.js';
import { figureLayout, type FigureOptions, type FigurePlan, type Setting } from '../shared/figure-layout.js';
import { square, stacked, type Layout, type Room, type Spread } from '../../table/layout.js';
import { figureOf } from '../shared/place-piles.js';
import { PYRAMID } from './engine/position.js';

/** The stock's top card lies face up beside the other cards. The player presses those to draw. */
function spreadOf({ kind, cards }: Pile, { pitch, side }: Setting): Spread {
  if (kind !== 'stock') return square;
  return (index) => (index === cards.length - 1 ? { x: side * pitch, y: 0 } : stacked(index));
}

const PLAN: FigurePlan = {
  ...figureOf(PYRAMID),
  // With a smaller step, the fourth row would overlap the piles in the corners.
  leastStep: 0.5,
  below: { s: -1.6, w: 0.6, f: 3 },
  corners: { s: -3, w: 2, f: 3 },
  spreadOf,
};

export const layout = (room: Room, piles: readonly Pile[], options: FigureOptions): Layout =>
  figureLayout(PLAN, room, piles, options);
