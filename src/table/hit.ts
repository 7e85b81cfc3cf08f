import type { Spot } from '../core/piles.js';
import type { LegalMove } from '../variant.js';
import { bottomUp, type Box, type Layout, type Point } from './layout.js';
import { targetsOf, type Table } from './table.js';

/** A card that still covers this much of where it lay has been put back, whatever else it touches. */
const PUT_BACK_SHARE = 0.75;

const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));

const overlap = (a: Box, b: Box) => shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** The topmost card under a point. A face-down card, or the bare place of a pile, gives just the pile. */
export function spotAt(table: Table, layout: Layout, point: Point): Spot | null {
  const tip = { ...point, width: 0.01, height: 0.01 };
  const under = bottomUp(table.piles, layout).filter(({ id }) => overlap(tip, layout.piles[id].box));
  const pile = under.findLast(({ cards }) => cards.length) ?? under.at(-1);
  if (!pile) return null;
  // Only a column is spread for its cards to be told apart: anywhere on a fan means its top.
  const { cards } = layout.piles[pile.id];
  const index = pile.kind === 'column' ? cards.findLastIndex(({ y }) => y <= point.y) : cards.length - 1;
  return pile.cards[index]?.face ? { pile: pile.id, index } : { pile: pile.id };
}

/** Of a card's legal moves, the one whose pile it overlaps most after being carried by `offset`. */
export function dropOf(table: Table, layout: Layout, from: Spot, offset: Point): LegalMove | undefined {
  const { piles, cardWidth: width, cardHeight: height } = layout;
  const home = { ...piles[from.pile].cards[from.index!], width, height };
  const card = { ...home, x: home.x + offset.x, y: home.y + offset.y };
  if (overlap(card, home) > PUT_BACK_SHARE * width * height) return undefined;

  let best: LegalMove | undefined;
  let most = 0;
  for (const move of table.movesFrom(from)) {
    const area = Math.max(...targetsOf(move).map((pile) => overlap(card, piles[pile].box)));
    if (area > most) [best, most] = [move, area];
  }
  return best;
}
