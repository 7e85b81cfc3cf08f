import type { Card } from '../../engine/cards.js';
import type { Move } from '../../engine/moves.js';
import type { Layout, Point } from '../../table/layout.js';
import type { Board } from './board.js';

// How far the cards go each time, in card widths.
const SHAKE = [-0.09, 0.08, -0.05, 0.03];
const NUDGE = [0.3, 0, 0.3];

/** Cards with nowhere to go say no. */
export function shake(board: Board, cards: readonly Card[], { cardWidth }: Layout, moveMs: number): void {
  const offsets = SHAKE.map((share) => ({ x: share * cardWidth, y: 0 }));
  for (const card of cards) board.cardNode(card).sway(offsets, moveMs * 1.6);
}

/** Hinted cards lean towards where they should go. */
export function nudge(
  board: Board,
  cards: readonly Card[],
  { from, to }: Move,
  layout: Layout,
  moveMs: number,
): void {
  const { piles, cardWidth } = layout;
  const [start, end] = [from, to].map((pile) => piles[pile].cards.at(-1) ?? piles[pile].base) as [
    Point,
    Point,
  ];
  const [x, y] = [end.x - start.x, end.y - start.y];
  const reach = cardWidth / Math.hypot(x, y);
  const offsets = NUDGE.map((share) => ({ x: x * reach * share, y: y * reach * share }));
  for (const card of cards) board.cardNode(card).sway(offsets, moveMs * 5);
}
