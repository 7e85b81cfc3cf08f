import type { Pile, Spot } from '../core/piles.js';
import type { LegalMove } from '../variant.js';
import { bottomUp, type Box, type Layout, type Point } from './layout.js';
import { targetsOf, type Table } from './table.js';

/** A legal pile takes a card from an illegal one that has up to this many times as much of it. */
const GENEROSITY = 2;

const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));

const overlap = (a: Box, b: Box) => shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

const tipAt = (point: Point): Box => ({ ...point, width: 0.01, height: 0.01 });

export const isInside = (point: Point, box: Box): boolean => overlap(tipAt(point), box) > 0;

/** Where a pile takes a card. A column reaches to the foot of the table, or to a row of piles there. */
function catchmentOf({ id, kind }: Pile, layout: Layout): Box {
  const { box } = layout.piles[id];
  return kind === 'column' ? { ...box, height: (layout.footRow?.y ?? Infinity) - box.y } : box;
}

/** The topmost card under a point. A face-down card, or the bare place of a pile, gives just the pile. */
export function spotAt(table: Table, layout: Layout, point: Point): Spot | null {
  const under = bottomUp(table.piles, layout).filter(({ id }) => isInside(point, layout.piles[id].box));
  const pile = under.findLast(({ cards }) => cards.length) ?? under.at(-1);
  if (!pile) return null;
  // Only a column is spread for its cards to be told apart: anywhere on a fan means its top.
  const { cards } = layout.piles[pile.id];
  const index = pile.kind === 'column' ? cards.findLastIndex(({ y }) => y <= point.y) : cards.length - 1;
  return pile.cards[index]?.face ? { pile: pile.id, index } : { pile: pile.id };
}

/** The pile that a tap beside the cards means, while a card is held. */
export function pileNear(table: Table, layout: Layout, point: Point): Spot | null {
  const pile = table.piles.find((candidate) => isInside(point, catchmentOf(candidate, layout)));
  return pile ? { pile: pile.id } : null;
}

/**
 * The legal move whose pile a card overlaps most after being carried by `offset`. None when the card
 * lies more on its own pile, or plainly on one that does not take it.
 */
export function dropOf(table: Table, layout: Layout, from: Spot, offset: Point): LegalMove | undefined {
  const { piles, cardWidth: width, cardHeight: height } = layout;
  const { x, y } = piles[from.pile].cards[from.index!];
  const card = { x: x + offset.x, y: y + offset.y, width, height };
  const areas = new Map(table.piles.map((pile) => [pile.id, overlap(card, catchmentOf(pile, layout))]));

  const moves = table.movesFrom(from);
  const legal = moves.flatMap(targetsOf);
  const illegalAreas = [...areas].flatMap(([pile, area]) => (legal.includes(pile) ? [] : area));
  let best: LegalMove | undefined;
  let toBeat = Math.max(areas.get(from.pile)!, ...illegalAreas.map((area) => area / GENEROSITY));
  for (const move of moves) {
    const area = [...new Set(targetsOf(move))].reduce((sum, pile) => sum + areas.get(pile)!, 0);
    if (area > toBeat) [best, toBeat] = [move, area];
  }
  return best;
}
