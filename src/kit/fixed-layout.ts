import type { Pile } from '../core/piles.js';
import {
  CARD_HEIGHT,
  downwards,
  hasLargeFace,
  inReadingOrder,
  MARGIN,
  placePile,
  SMALLEST_CLASSIC_PX,
  square,
  stacked,
  STRIPS,
  type PilePlace,
} from '../table/layout.js';
import type { Variant } from '../variant.js';

/** The space between neighbouring cards, in card widths. */
const GAP = 0.1;
/** The height that is kept free below a column for its cards to fan into, in card widths. */
const COLUMN_ROOM = 3;

/**
 * A layout that gives each pile a place on a grid, as `[across, down]`. One step is one card, so `[0.5, 0.5]`
 * overlaps `[0, 0]`. A pile that is further down lies on top. The cards are as large as the table allows.
 */
export function fixedLayout(spots: Readonly<Record<string, readonly [number, number]>>): Variant['layout'] {
  function cornerOf({ id }: Pile) {
    const [across, down] = spots[id] ?? [];
    if (!(across >= 0 && down >= 0)) {
      throw new TypeError(`fixedLayout needs two numbers from 0 for the pile ${id}, as in [2, 0.5]`);
    }
    return { x: across * (1 + GAP), y: MARGIN + down * (CARD_HEIGHT + GAP) };
  }

  return (room, piles, { cardFace }) => {
    const across = Math.max(...piles.map((pile) => cornerOf(pile).x + 1));
    const bottoms = piles.map(
      (pile) => cornerOf(pile).y + CARD_HEIGHT + (pile.kind === 'column' ? COLUMN_ROOM : 0),
    );
    const largest = Math.min(
      room.width / (across + 2 * MARGIN),
      room.height / (Math.max(...bottoms) + MARGIN),
    );
    const width = Math.max(1, Math.min(largest, room.maxCardWidth ?? Infinity));
    const isLarge = hasLargeFace(cardFace, width < SMALLEST_CLASSIC_PX);
    const left = (room.width - across * width) / 2;

    function placeOf(pile: Pile): PilePlace {
      const { x, y } = cornerOf(pile);
      const space = Math.max(0, room.height / width - y - CARD_HEIGHT - MARGIN);
      const fan = downwards(pile, space, isLarge ? STRIPS.large : STRIPS.classic);
      const spread = pile.kind === 'column' ? fan : pile.kind === 'stock' ? stacked : square;
      const layer = piles.filter((other) => cornerOf(other).y < y).length;
      return { ...placePile(pile, { x: left + x * width, y: y * width }, spread, width), layer };
    }

    const places = Object.fromEntries(piles.map((pile) => [pile.id, placeOf(pile)]));
    return {
      cardWidth: width,
      cardHeight: width * CARD_HEIGHT,
      isLarge,
      piles: places,
      order: inReadingOrder(places, (id) => places[id].base.y),
      dealFrom: places[(piles.find(({ kind }) => kind === 'stock') ?? piles[0]).id].base,
    };
  };
}
