import type { Spread } from '../../shared/sequence/spread.js';
import type { Game } from '../engine/game.js';
import { isFree, PEAKS, PLACES } from '../engine/position.js';

export const spreadOf = ({ position }: Game): Spread => ({
  heaps: position.places.map((card, place) => ({
    id: PLACES[place],
    cards: card ? [card] : [],
    covers: PEAKS.covers[place],
    isFaceDown: !isFree(position, place),
  })),
  stock: position.stock,
  waste: position.waste,
  wraps: true,
});
