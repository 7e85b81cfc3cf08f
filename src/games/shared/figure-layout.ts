// The layout of a *figure* of overlapping cards, such as a pyramid. The stock and the waste lie below the
// figure or in its corners. Lengths are in card widths, unless a comment says otherwise.
import type { Pile } from '../../core/piles.js';
import type { OptionValues } from '../../session/shared-options.js';
import {
  hasLargeFace,
  inReadingOrder,
  CARD_HEIGHT,
  leastGapIn,
  MARGIN,
  placePile,
  SMALLEST_CLASSIC_PX,
  STRIPS,
  type Layout,
  type PilePlace,
  type Room,
  type Spread,
} from '../../table/layout.js';

/** Between the figure and the piles below it. */
const ROW_GAP = { least: 0.25, most: 0.7 };
const WIDEST_GAP = 0.14;
const LONGEST_STEP = 0.8;
/** The share of the spare height that goes above the cards. */
const HEADROOM = 0.4;
/** Cards overlap their neighbours only if they would otherwise be narrower than this. */
const CROWDED_PX = 48;

/** What the spread of a pile may depend on. */
export interface Setting {
  /** `pitch` is the distance between neighbouring cards in a row, and `step` is the distance between rows. */
  readonly pitch: number;
  readonly step: number;
  /** How much of a card's width must be visible to show its rank. */
  readonly fan: number;
  /** 1 when the stock is on the left, and -1 when it is on the right. */
  readonly side: number;
}

/** The lane of each pile beside the figure, counted from the middle with the stock on the left. */
type Lanes = Readonly<Record<string, number>>;

export interface FigurePlan {
  readonly lanes: number;
  readonly rows: number;
  /** The smallest distance between rows, if the figure needs more than it takes to show a rank. */
  readonly leastStep?: number;
  /** The smallest distance between neighbours in a row. Below 1, they may overlap on a narrow table. */
  readonly leastPitch?: number;
  /** Lanes count from 0 at the left edge. */
  readonly spotOf: (pile: string) => { readonly lane: number; readonly row: number };
  readonly below: Lanes;
  /** For a figure that leaves its top corners free. */
  readonly corners?: Lanes;
  readonly spreadOf: (pile: Pile, setting: Setting) => Spread;
}

/** The largest cards that fit. `width` is in pixels. */
function sized(room: Room, plan: FigurePlan, strip: number, isBelow: boolean) {
  const { lanes, rows, leastPitch } = plan;
  const gap = leastGapIn(room, { isShort: !isBelow });
  const leastStep = Math.max(strip, plan.leastStep ?? 0);
  const fixedHeight = 2 * MARGIN + CARD_HEIGHT + (isBelow ? ROW_GAP.least + CARD_HEIGHT : 0);
  const apart = (room.width - (lanes + 1) * gap) / lanes;
  const overlapping = leastPitch ? (room.width - 2 * gap) / (1 + (lanes - 1) * leastPitch) : 0;
  const widest = Math.max(apart, room.gap === undefined ? Math.min(overlapping, CROWDED_PX) : 0);
  const tallest = room.height / (fixedHeight + (rows - 1) * leastStep);
  const width = Math.max(1, Math.min(widest, tallest, room.maxCardWidth ?? Infinity));

  const fullPitch = ((room.width - 2 * gap) / width - 1) / (lanes - 1);
  const pitch = room.gap === undefined ? Math.min(fullPitch, 1 + WIDEST_GAP) : 1 + room.gap / width;
  const height = room.height / width - fixedHeight;
  const step = Math.max(0, Math.min(LONGEST_STEP, height / (rows - 1)));
  const spare = Math.max(0, height - step * (rows - 1));
  const moreGap = isBelow ? Math.min(spare, ROW_GAP.most - ROW_GAP.least) : 0;
  const top = MARGIN + (spare - moreGap) * HEADROOM;
  const rowTop = top + (isBelow ? step * (rows - 1) + CARD_HEIGHT + ROW_GAP.least + moreGap : 0);
  return { width, pitch, step, top, rowTop, isBelow };
}

/** The stock and the waste go into the corners if that makes the cards over 10% larger. */
function bestSizes(room: Room, plan: FigurePlan, strip: number) {
  const [below, cornered] = [sized(room, plan, strip, true), sized(room, plan, strip, false)];
  return plan.corners && cornered.width > below.width * 1.1 ? cornered : below;
}

export type FigureOptions = Pick<OptionValues, 'cardFace' | 'stockSide'>;

export function figureLayout(
  plan: FigurePlan,
  room: Room,
  piles: readonly Pile[],
  { cardFace, stockSide }: FigureOptions,
): Layout {
  const isSmall = bestSizes(room, plan, STRIPS.classic.most).width < SMALLEST_CLASSIC_PX;
  const isLarge = hasLargeFace(cardFace, isSmall);
  const strips = isLarge ? STRIPS.large : STRIPS.classic;
  const sizes = bestSizes(room, plan, Math.max(strips.least, STRIPS.classic.most));
  const { width, pitch, step, top, rowTop, isBelow } = sizes;
  const beside = isBelow ? plan.below : plan.corners!;
  const side = stockSide === 'right' ? -1 : 1;
  const at = (lane: number, y: number) => ({
    x: (room.width - width) / 2 + lane * pitch * width,
    y: y * width,
  });

  function placeOf(pile: Pile): PilePlace {
    const spread = plan.spreadOf(pile, { pitch, step, side, fan: strips.fan });
    if (pile.id in beside) return placePile(pile, at(side * beside[pile.id], rowTop), spread, width);
    const { lane, row } = plan.spotOf(pile.id);
    const base = at(lane - (plan.lanes - 1) / 2, top + row * step);
    // Each card lies on the row above it, and on its neighbour to the left.
    return { ...placePile(pile, base, spread, width), layer: 1 + row * plan.lanes + lane };
  }

  const places = Object.fromEntries(piles.map((pile) => [pile.id, placeOf(pile)]));
  return {
    cardWidth: width,
    cardHeight: width * CARD_HEIGHT,
    isLarge,
    piles: places,
    // Free cards can be in any row, so the focus visits the figure from left to right and not row by row.
    order: inReadingOrder(places, (id) => Number(id in beside)),
    dealFrom: places.s.base,
  };
}
