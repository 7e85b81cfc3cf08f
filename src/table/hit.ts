import type { Pile, Spot } from '../core/piles.js';
import type { LegalMove } from '../variant.js';
import { bottomUp, type Box, type Layout, type Point } from './layout.js';
import { targetsOf, type Table } from './table.js';

/** A drop goes to a legal pile unless the card overlaps an illegal pile at least this many times as much. */
const LEGAL_PILE_BIAS = 2;

const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart));

const overlap = (a: Box, b: Box) => shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

const tipAt = (point: Point): Box => ({ ...point, width: 0.01, height: 0.01 });

export const isInside = (point: Point, box: Box): boolean => overlap(tipAt(point), box) > 0;

/** The piles that can be hit. A cleared place counts as empty table. */
const inPlay = ({ piles }: Table) => piles.filter(({ kind, cards }) => cards.length || kind !== 'place');

/**
 * The area in which a pile accepts a dropped card. For a column that takes cards, the area extends to the
 * bottom of the table, or to the row of piles there.
 */
function dropAreaOf({ id, kind, takesCards }: Pile, layout: Layout): Box {
  const { box } = layout.piles[id];
  return kind === 'column' && takesCards ? { ...box, height: (layout.footRow?.y ?? Infinity) - box.y } : box;
}

/**
 * The card under a point. In a column or a stock, each visible card can be hit. In any other pile, a hit
 * anywhere means the top card.
 */
function indexAt({ id, kind }: Pile, { piles, cardWidth }: Layout, point: Point): number {
  const { cards } = piles[id];
  if (kind === 'column') return cards.findLastIndex(({ y }) => y <= point.y);
  if (kind === 'stock') return cards.findLastIndex(({ x }) => x <= point.x && point.x < x + cardWidth);
  return cards.length - 1;
}

/** The topmost card under a point. For a face-down card or an empty pile, the spot names only the pile. */
export function spotAt(table: Table, layout: Layout, point: Point): Spot | null {
  const under = bottomUp(inPlay(table), layout).filter(({ id }) => isInside(point, layout.piles[id].box));
  const pile = under.findLast(({ cards }) => cards.length) ?? under.at(-1);
  if (!pile) return null;
  const index = indexAt(pile, layout, point);
  return pile.cards[index]?.face ? { pile: pile.id, index } : { pile: pile.id };
}

/** The pile that the player means by a tap near it, while a card is held. */
export function pileNear(table: Table, layout: Layout, point: Point): Spot | null {
  const pile = inPlay(table).find((candidate) => isInside(point, dropAreaOf(candidate, layout)));
  return pile ? { pile: pile.id } : null;
}

/**
 * Returns a function that measures how much a card overlaps a pile, after the card is dragged by `offset`.
 */
function areaUnder(layout: Layout, from: Spot, offset: Point): (pile: Pile) => number {
  const { piles, cardWidth: width, cardHeight: height } = layout;
  const { x, y } = piles[from.pile].cards[from.index!];
  const card = { x: x + offset.x, y: y + offset.y, width, height };
  return (pile) => overlap(card, dropAreaOf(pile, layout));
}

/** The pile that a dragged card overlaps most, whether or not the move is legal. */
export function pileUnder(table: Table, layout: Layout, from: Spot, offset: Point): string | undefined {
  const areaOn = areaUnder(layout, from, offset);
  const [most] = inPlay(table).sort((a, b) => areaOn(b) - areaOn(a));
  return areaOn(most) ? most.id : undefined;
}

/**
 * The legal move whose pile a card overlaps most, after the card is dragged by `offset`. There is no move if
 * the card lies more on its own pile, or clearly lies on a pile that does not take it.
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
  // For most of a drag the card is over no legal pile, so the other piles need not be measured.
  if (!best) return undefined;
  const legal = moves.flatMap(targetsOf);
  const rivals = inPlay(table).filter(({ id, isIdle }) => !legal.includes(id) && !isIdle);
  const toBeat = Math.max(
    areaOn(table.pile(from.pile)!),
    ...rivals.map((pile) => areaOn(pile) / LEGAL_PILE_BIAS),
  );
  return most > toBeat ? best : undefined;
}
