import type { Pile } from '../../core/piles.js';
import { figureLayout, type FigureOptions, type FigurePlan } from '../shared/figure-layout.js';
import { square, type Layout, type Room } from '../../table/layout.js';
import { figureOf } from '../shared/place-piles.js';
import { talonSpread } from '../shared/sequence/table.js';
import { PEAKS } from './engine/position.js';

const PLAN: FigurePlan = {
  ...figureOf(PEAKS),
  leastStep: 0.5,
  // Ten cards side by side would be small on a phone.
  leastPitch: 0.8,
  below: { s: -1.6, w: 0 },
  spreadOf: (pile, setting) => (pile.kind === 'place' ? square : talonSpread(pile, setting)),
};

export const layout = (room: Room, piles: readonly Pile[], options: FigureOptions): Layout =>
  figureLayout(PLAN, room, piles, options);
