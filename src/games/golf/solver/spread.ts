import type { Spread } from '../../shared/sequence/spread.js';
import type { Game } from '../engine/game.js';
import { COLUMNS } from '../engine/position.js';

export const spreadOf = ({ position, rules }: Game): Spread => ({
  heaps: position.tableau.map((cards, column) => ({
    id: COLUMNS[column],
    cards,
    covers: [],
    isFaceDown: false,
  })),
  stock: position.stock,
  waste: position.waste,
  wraps: rules.wrap,
});
