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

/** A place that has been cleared is no more than the table around it. */
const inPlay = ({ piles }: Table) => piles.filter(({ kind, cards }) => cards.length || kind !== 'place');

/** Where a pile takes a card. A column that is built on reaches to the foot of the table, or to a row of piles there. */
function catchmentOf({ id, kind, takesCards }: Pile, layout: Layout): Box {
  const { box } = layout.piles[id];
  return kind === 'column' && takesCards ? { ...box, height: (layout.footRow?.y ?? Infinity) - box.y } : box;
}

/** Anywhere on a fan means its top. A column's cards are told apart, as is one that lies open beside the stock. */
function indexAt({ id, kind }: Pile, { piles, cardWidth }: Layout, point: Point): number {
  const { cards } = piles[id];
  if (kind === 'column') return cards.findLastIndex(({ y }) => y <= point.y);
  if (kind === 'stock') return cards.findLastIndex(({ x }) => x <= point.x && point.x < x + cardWidth);
  return cards.length - 1;
}

/** The topmost card under a point. A face-down card, or the bare place of a pile, gives just the pile. */
export function spotAt(table: Table, layout: Layout, point: Point): Spot | null {
  const under = bottomUp(inPlay(table), layout).filter(({ id }) => isInside(point, layout.piles[id].box));
  const pile = under.findLast(({ cards }) => cards.length) ?? under.at(-1);
  if (!pile) return null;
  const index = indexAt(pile, layout, point);
  return pile.cards[index]?.face ? { pile: pile.id, index } : { pile: pile.id };
}

/** The pile that a tap beside the cards means, while a card is held. */
export function pileNear(table: Table, layout: Layout, point: Point): Spot | null {
  const pile = inPlay(table).find((candidate) => isInside(point, catchmentOf(candidate, layout)));
  return pile ? { pile: pile.id } : null;
}

/** Tells how much of a card lies on a pile, after being carried by `offset`. */
function areaUnder(layout: Layout, from: Spot, offset: Point): (pile: Pile) => number {
  const { piles, cardWidth: width, cardHeight: height } = layout;
  const { x, y } = piles[from.pile].cards[from.index!];
  const card = { x: x + offset.x, y: y + offset.y, width, height };
  return (pile) => overlap(card, catchmentOf(pile, layout));
}

/** The pile that such a card lies most on, legally or not. */
export function pileUnder(table: Table, layout: Layout, from: Spot, offset: Point): string | undefined {
  const areaOn = areaUnder(layout, from, offset);
  const [most] = inPlay(table).sort((a, b) => areaOn(b) - areaOn(a));
  return areaOn(most) ? most.id : undefined;
}

/**
 * The legal move whose pile a card overlaps most after being carried by `offset`. None when the card
 * lies more on its own pile, or plainly on one that does not take it.
 */
export function dropOf(table: Table, layout: Layout, from: Spot, offset: Point): LegalMove | undefined {
  const areaOn = areaUnder(layout, from, offset);
  const moves = table.movesFrom(from);
  let best: LegalMove | undefined;
  let most = 0;
  for (const move of moves) {
    let area = 0;
    for (const id of new Set(targetsOf(move))) area += areaOn(table.pile(id)!);
    if (area > most) [best, most] = [move, area];
  }
  // Most steps of a drag are over no legal pile, and need not look at the others.
  if (!best) return undefined;
  const legal = moves.flatMap(targetsOf);
  const rivals = inPlay(table).filter(({ id, isIdle }) => !legal.includes(id) && !isIdle);
  const toBeat = Math.max(areaOn(table.pile(from.pile)!), ...rivals.map((pile) => areaOn(pile) / GENEROSITY));
  return most > toBeat ? best : undefined;
}
