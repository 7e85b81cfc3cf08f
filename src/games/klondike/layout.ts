import type { Pile } from '../../core/piles.js';
import type { OptionValues } from '../../session/shared-options.js';
import {
  CARD_HEIGHT,
  downwards,
  HIDDEN_STRIP,
  placePile,
  SMALLEST_CLASSIC_PX,
  stacked,
  STRIPS,
  type Layout,
  type Point,
  type Room,
  type Spread,
  type Strips,
} from '../../table/layout.js';
import { COLUMNS, FOUNDATIONS, isColumn, type PileId } from './engine/position.js';

// Lengths are in card widths, unless they say otherwise.
const MARGIN = 0.12;
const ROW_GAP = 0.22;
const SIDE_GAP = 0.12;
const WIDEST_GAP = 0.24;

/** On a short screen the very longest columns give up the foot of their ranks, for larger cards. */
const SHORT_SCREEN_SQUEEZE = 0.86;

/** The largest cards with which the longest column, 6 down and 13 up, still fits. */
function sized(room: Room, strips: Strips, hasSides: boolean) {
  const lanes = hasSides ? 9 : 7;
  const leastGap = room.gap ?? Math.max(2, hasSides ? room.width * 0.006 : room.width * 0.022 - 5.1);
  const strip = strips.least * (hasSides ? SHORT_SCREEN_SQUEEZE : 1);
  const top = MARGIN + (hasSides ? 0 : CARD_HEIGHT + ROW_GAP);
  const tallest = top + 6 * HIDDEN_STRIP.least + 12 * strip + CARD_HEIGHT + MARGIN / 2;
  const across = lanes + (hasSides ? 2 * SIDE_GAP : 0);
  const widest = (room.width - (lanes + 1) * leastGap) / across;
  const width = Math.max(
    1,
    Math.min(widest, room.height / Math.max(tallest, 6), room.maxCardWidth ?? Infinity),
  );
  const gap = room.gap ?? Math.min((room.width - across * width) / (lanes + 1), width * WIDEST_GAP);
  // Where height is scarce, a covered card shows little more than it must.
  const most = hasSides ? strips.least * 1.07 : strips.most;
  return { width, gap, hasSides, strips: { ...strips, most }, columnsTop: top * width };
}

type Sizes = ReturnType<typeof sized>;

/** The stock and foundations go beside the columns when the room is short and that gains enough. */
function bestSizes(room: Room, strips: Strips): Sizes {
  const [above, beside] = [sized(room, strips, false), sized(room, strips, true)];
  return above.width < SMALLEST_CLASSIC_PX && beside.width > above.width * 1.1 ? beside : above;
}

/** Where the player wants the stock, the waste and the foundations. */
interface Placing {
  readonly isMirrored: boolean;
  readonly isAtFoot: boolean;
}

function baseOf(pile: PileId, room: Room, sizes: Sizes, { isMirrored, isAtFoot }: Placing): Point {
  const { width, gap, hasSides, columnsTop } = sizes;
  // Lanes count from the middle column.
  const at = (lane: number, y: number) => ({ x: (room.width - width) / 2 + lane * (width + gap), y });
  if (isColumn(pile)) return at(COLUMNS.indexOf(pile) - 3, isAtFoot ? MARGIN * width : columnsTop);

  const side = isMirrored ? -1 : 1;
  const suit = FOUNDATIONS.findIndex((foundation) => foundation === pile);
  const row = pile === 'w' ? 1 : Math.max(suit, 0);
  const rowTop = isAtFoot ? room.height - (CARD_HEIGHT + MARGIN) * width : MARGIN * width;
  if (!hasSides) return at(side * (suit < 0 ? row - 3 : suit), rowTop);
  const lane = 4 + (SIDE_GAP * width) / (width + gap);
  return at(suit < 0 ? -side * lane : side * lane, (MARGIN + row * (CARD_HEIGHT + MARGIN / 2)) * width);
}

function spreadOf(pile: Pile, room: Room, sizes: Sizes, { isMirrored }: Placing): Spread {
  const { width, strips, hasSides, columnsTop } = sizes;
  const { kind, cards, fanned } = pile;
  if (kind === 'stock') return stacked;
  if (kind === 'column') {
    // A row at the foot takes just the height that it would at the top.
    return downwards(
      pile,
      Math.max(0, (room.height - columnsTop) / width - CARD_HEIGHT - MARGIN / 2),
      strips,
    );
  }
  return (index) => {
    const place = Math.max(0, index - (cards.length - fanned));
    if (hasSides) return { x: 0, y: place * strips.most };
    // The fan always opens to the right, where it leaves the ranks in view.
    return { x: (place - (isMirrored ? fanned - 1 : 0)) * strips.fan, y: 0 };
  };
}

/** The size of the cards does not depend on the position. */
export function layout(
  room: Room,
  piles: readonly Pile[],
  { cardFace, stockSide, stockRow }: Pick<OptionValues, 'cardFace' | 'stockSide' | 'stockRow'>,
): Layout {
  const classic = bestSizes(room, STRIPS.classic);
  const isSmall = classic.hasSides || classic.width < SMALLEST_CLASSIC_PX;
  const isLarge = cardFace === 'auto' ? isSmall : cardFace === 'large';
  const sizes = isLarge ? bestSizes(room, STRIPS.large) : classic;
  const placing = { isMirrored: stockSide === 'right', isAtFoot: stockRow === 'bottom' && !sizes.hasSides };

  const places = Object.fromEntries(
    piles.map((pile) => {
      const base = baseOf(pile.id as PileId, room, sizes, placing);
      return [pile.id, placePile(pile, base, spreadOf(pile, room, sizes, placing), sizes.width)];
    }),
  );
  const rowOf = ({ id }: Pile) => (sizes.hasSides ? 0 : places[id].base.y);
  const byEye = (a: Pile, b: Pile) => rowOf(a) - rowOf(b) || places[a.id].base.x - places[b.id].base.x;
  const footHeight = (CARD_HEIGHT + MARGIN * 1.5) * sizes.width;
  return {
    cardWidth: sizes.width,
    cardHeight: sizes.width * CARD_HEIGHT,
    isLarge,
    piles: places,
    order: [...piles].sort(byEye).map(({ id }) => id),
    dealFrom: places.s.base,
    footRow: placing.isAtFoot ? { y: room.height - footHeight, height: footHeight } : undefined,
  };
}
