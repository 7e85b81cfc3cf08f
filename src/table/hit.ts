import type { Move } from '../games/klondike/engine/moves.js';
import {
  faceDown,
  faceUp,
  FOUNDATIONS,
  isColumn,
  isFoundation,
  PILES,
  type Position,
} from '../games/klondike/engine/position.js';
import type { Box, Layout, Point } from '../games/klondike/layout.js';
import { topOf, type Spot } from './spot.js';

/** A card that still covers this much of where it lay has been put back, whatever else it touches. */
const PUT_BACK_SHARE = 0.75;

const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));

const overlap = (a: Box, b: Box) => shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** What lies under a point. A face-down card, or the bare place of a pile, gives just the pile. */
export function spotAt(layout: Layout, position: Position, point: Point): Spot | null {
  const tip = { ...point, width: 0.01, height: 0.01 };
  const pile = PILES.find((candidate) => overlap(tip, layout.piles[candidate].box));
  if (!pile) return null;
  if (!isColumn(pile)) return topOf(position, pile);
  const index = layout.piles[pile].cards.findLastIndex(({ y }) => y <= point.y);
  return { pile, card: faceUp(position, pile)[index - faceDown(position, pile).length] };
}

/** Of a run's legal moves, the one whose pile it overlaps most after being carried by `offset`. */
export function dropOf(layout: Layout, moves: readonly Move[], offset: Point): Move | undefined {
  const { piles, cardWidth: width, cardHeight: height } = layout;
  let best: Move | undefined;
  let most = 0;
  for (const move of moves) {
    const home = { ...piles[move.from].cards.at(-move.count)!, width, height };
    const card = { ...home, x: home.x + offset.x, y: home.y + offset.y };
    if (overlap(card, home) > PUT_BACK_SHARE * width * height) break;
    const targets = isFoundation(move.to) ? FOUNDATIONS : [move.to];
    const area = Math.max(...targets.map((pile) => overlap(card, piles[pile].box)));
    if (area > most) [best, most] = [move, area];
  }
  return best;
}
