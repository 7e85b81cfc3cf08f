import {
  COLUMNS,
  faceDown,
  faceUp,
  FOUNDATIONS,
  isColumn,
  PILES,
  type Pile,
  type Position,
} from './engine/position.js';
import type { Draw } from './engine/rules.js';
import type { Settings } from '../../session/settings.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The space for the cards, and the page's wishes for it, in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly gap?: number;
  readonly maxCardWidth?: number;
}

export interface Style extends Pick<Settings, 'cardFace' | 'stockSide'> {
  readonly draw: Draw;
}

export interface PilePlace {
  /** Where the pile is marked on the table. */
  readonly base: Point;
  /** All that the pile covers. */
  readonly box: Box;
  /** The top left corner of each card, bottom card first. */
  readonly cards: readonly Point[];
}

export interface Layout {
  readonly cardWidth: number;
  readonly cardHeight: number;
  readonly isLarge: boolean;
  readonly piles: Readonly<Record<Pile, PilePlace>>;
  /** The piles as the eye passes over them. */
  readonly order: readonly Pile[];
}

// Lengths are in card widths, unless they say otherwise.
const CARD_HEIGHT = 1.4;
const MARGIN = 0.12;
const ROW_GAP = 0.22;
const SIDE_GAP = 0.12;
const WIDEST_GAP = 0.24;
const STOCK_STEP = 0.012;
const HIDDEN_STRIP = { least: 0.04, most: 0.17 };

/** How much of a covered card shows: `least` is what its rank and suit need. */
const STRIPS = {
  classic: { least: 0.26, most: 0.34, fan: 0.32 },
  large: { least: 0.42, most: 0.7, fan: 0.5 },
};

/** On a short screen the very longest columns give up the foot of their ranks, for larger cards. */
const SHORT_SCREEN_SQUEEZE = 0.86;
const SMALLEST_CLASSIC_PX = 72;

type Strips = (typeof STRIPS)['classic'];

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

function baseOf(
  pile: Pile,
  room: Room,
  { width, gap, hasSides, columnsTop }: Sizes,
  isMirrored: boolean,
): Point {
  // Lanes count from the middle column.
  const at = (lane: number, y: number) => ({ x: (room.width - width) / 2 + lane * (width + gap), y });
  if (isColumn(pile)) return at(COLUMNS.indexOf(pile) - 3, columnsTop);

  const side = isMirrored ? -1 : 1;
  const suit = FOUNDATIONS.findIndex((foundation) => foundation === pile);
  const row = pile === 'w' ? 1 : Math.max(suit, 0);
  if (!hasSides) return at(side * (suit < 0 ? row - 3 : suit), MARGIN * width);
  const lane = 4 + (SIDE_GAP * width) / (width + gap);
  return at(suit < 0 ? -side * lane : side * lane, (MARGIN + row * (CARD_HEIGHT + MARGIN / 2)) * width);
}

/** How far down each card of a column lies. Face-down cards squeeze first. */
function columnOffsets(hidden: number, shown: number, room: Room, { width, strips, columnsTop }: Sizes) {
  const space = Math.max(0, (room.height - columnsTop) / width - CARD_HEIGHT - MARGIN / 2);
  const covered = Math.max(shown - 1, 0);
  const spare = (space - covered * strips.most) / (hidden || 1);
  const down = Math.min(HIDDEN_STRIP.most, Math.max(HIDDEN_STRIP.least, spare));
  const up = Math.min(strips.most, (space - hidden * down) / (covered || 1));
  return (index: number) => (Math.min(index, hidden) * down + Math.max(index - hidden, 0) * up) * width;
}

/** How far from its pile's base each card lies. */
function spread(
  pile: Pile,
  position: Position,
  room: Room,
  sizes: Sizes,
  style: Style,
): (index: number) => Point {
  const { width, strips, hasSides } = sizes;
  const shown = faceUp(position, pile).length;
  if (isColumn(pile)) {
    const offset = columnOffsets(faceDown(position, pile).length, shown, room, sizes);
    return (index) => ({ x: 0, y: offset(index) });
  }
  if (pile === 's') return (index) => ({ x: 0, y: -Math.floor(index / 5) * STOCK_STEP * width });

  const fanned = pile === 'w' ? Math.min(shown, style.draw) : 1;
  return (index) => {
    const place = Math.max(0, index - (shown - fanned));
    if (hasSides) return { x: 0, y: place * strips.most * width };
    // The fan always opens to the right, where it leaves the ranks in view.
    return { x: (place - (style.stockSide === 'right' ? fanned - 1 : 0)) * strips.fan * width, y: 0 };
  };
}

/** Where every pile and card goes. The size of the cards does not depend on the position. */
export function layOut(room: Room, style: Style, position: Position): Layout {
  const classic = bestSizes(room, STRIPS.classic);
  const isSmall = classic.hasSides || classic.width < SMALLEST_CLASSIC_PX;
  const isLarge = style.cardFace === 'auto' ? isSmall : style.cardFace === 'large';
  const sizes = isLarge ? bestSizes(room, STRIPS.large) : classic;
  const { width: cardWidth } = sizes;
  const cardHeight = cardWidth * CARD_HEIGHT;

  function place(pile: Pile): PilePlace {
    const base = baseOf(pile, room, sizes, style.stockSide === 'right');
    const offsetOf = spread(pile, position, room, sizes, style);
    const cards = [...faceDown(position, pile), ...faceUp(position, pile)].map((_, index) => {
      const { x, y } = offsetOf(index);
      return { x: base.x + x, y: base.y + y };
    });
    const [first = base, last = base] = pile === 's' ? [] : [cards[0], cards.at(-1)];
    const box = { ...first, width: last.x - first.x + cardWidth, height: last.y - first.y + cardHeight };
    return { base, box, cards };
  }

  const piles = Object.fromEntries(PILES.map((pile) => [pile, place(pile)])) as Layout['piles'];
  const rowOf = (pile: Pile) => Number(!sizes.hasSides && isColumn(pile));
  const order = [...PILES].sort((a, b) => rowOf(a) - rowOf(b) || piles[a].base.x - piles[b].base.x);
  return { cardWidth, cardHeight, isLarge, piles, order };
}
