// The layout of a game with columns. The other piles lie in a row above or below the columns, or at their
// sides. Lengths are in card widths, unless a comment says otherwise.
import type { Pile } from '../core/piles.js';
import type { OptionValues } from '../session/shared-options.js';
import {
  hasLargeFace,
  inReadingOrder,
  CARD_HEIGHT,
  downwards,
  HIDDEN_STRIP,
  leastGapIn,
  MARGIN,
  placePile,
  SMALLEST_CLASSIC_PX,
  STRIPS,
  WIDEST_GAP,
  type Layout,
  type Point,
  type Room,
  type Spread,
  type Strips,
} from './layout.js';

const ROW_GAP = 0.22;
const SIDE_GAP = 0.12;
/** The space between the two groups of piles, when together they fill their row. */
const DIVIDER = 0.24;

/**
 * On a short screen, the longest columns may hide the bottom edge of each rank, so that the cards can be
 * larger.
 */
const SHORT_SCREEN_SQUEEZE = 0.86;

/**
 * Cards shrink in steps, each making room for this many more cards. They stay large enough for a finger to
 * hit.
 */
const CARDS_PER_SHRINKING = 3;
const SMALLEST_CARD_PX = 30;

/** How the piles other than the columns are arranged. */
export interface Setting {
  readonly strips: Strips;
  /** Whether those piles are at the sides of the columns, instead of in a row. */
  readonly hasSides: boolean;
  readonly isMirrored: boolean;
}

interface Length {
  readonly hidden: number;
  readonly shown: number;
}

export interface ColumnPlan {
  readonly columns: readonly string[];
  /**
   * `near` holds the piles on the side that `stock-side` names, and `far` the piles on the other side. Cards
   * are dealt from the first of them.
   */
  readonly near: readonly string[];
  readonly far: readonly string[];
  /** The cards keep their size as long as no column is longer than this. */
  readonly longest: Length;
  /** If columns often outgrow `longest`, the other piles go where they leave most room for a column this long. */
  readonly overgrown?: Length;
  readonly spreadOf: (pile: Pile, setting: Setting) => Spread;
}

/** A lane is the horizontal position of a column. The row of other piles may need more lanes than the columns. */
const lanesOf = ({ columns, near, far }: ColumnPlan) => Math.max(columns.length, near.length + far.length);

const dividerOf = ({ columns, near, far }: ColumnPlan) =>
  near.length + far.length < columns.length ? 0 : DIVIDER;

/** The height of the table that a column needs. */
function heightFor({ hidden, shown }: Length, strips: Strips, hasSides: boolean): number {
  const strip = strips.least * (hasSides ? SHORT_SCREEN_SQUEEZE : 1);
  return (
    topOfColumns(hasSides) + hidden * HIDDEN_STRIP.least + (shown - 1) * strip + CARD_HEIGHT + MARGIN / 2
  );
}

const topOfColumns = (hasSides: boolean) => MARGIN + (hasSides ? 0 : CARD_HEIGHT + ROW_GAP);

/** The largest cards with which the plan's longest column fits. `width` and `gap` are in pixels. */
function sized(room: Room, plan: ColumnPlan, strips: Strips, hasSides: boolean) {
  const lanes = hasSides ? plan.columns.length + 2 : lanesOf(plan);
  const across = lanes + (hasSides ? 2 * SIDE_GAP : dividerOf(plan));
  const widest = (room.width - (lanes + 1) * leastGapIn(room, { isShort: hasSides })) / across;
  const tallest = Math.max(heightFor(plan.longest, strips, hasSides), 6);
  const width = Math.max(1, Math.min(widest, room.height / tallest, room.maxCardWidth ?? Infinity));
  const gap = room.gap ?? Math.min((room.width - across * width) / (lanes + 1), width * WIDEST_GAP);
  // When height is scarce, a covered card shows little more than its rank and suit.
  const most = hasSides ? strips.least * 1.07 : strips.most;
  return { width, gap, hasSides, strips: { ...strips, most } };
}

type Sizes = ReturnType<typeof sized>;

/**
 * The other piles go beside the columns when the cards would be small, and this makes them over 10% larger.
 */
function bestSizes(room: Room, plan: ColumnPlan, strips: Strips): Sizes {
  const above = sized(room, plan, strips, false);
  const crowded = { ...plan, longest: plan.overgrown ?? plan.longest };
  const gain = sized(room, crowded, strips, true).width / sized(room, crowded, strips, false).width;
  return above.width < SMALLEST_CLASSIC_PX && gain > 1.1 ? sized(room, plan, strips, true) : above;
}

/** Shrinks the cards when a column is longer than the plan allows for. The columns stay where they are. */
function shrunk(room: Room, { longest }: ColumnPlan, sizes: Sizes, piles: readonly Pile[]): Sizes {
  const widths = piles.map(({ kind, cards, fanned }) => {
    const steps = kind === 'column' ? Math.ceil((fanned - longest.shown) / CARDS_PER_SHRINKING) : 0;
    const length = { hidden: cards.length - fanned, shown: longest.shown + steps * CARDS_PER_SHRINKING };
    return steps > 0 ? room.height / heightFor(length, sizes.strips, sizes.hasSides) : Infinity;
  });
  const width = Math.min(sizes.width, Math.max(SMALLEST_CARD_PX, Math.min(...widths)));
  return { ...sizes, width, gap: sizes.gap + (sizes.width - width) };
}

/** Where the player wants the piles other than the columns. */
interface Placing {
  readonly isMirrored: boolean;
  readonly isAtFoot: boolean;
}

/** The top of a pile at the bottom of the table. */
const lowestIn = (room: Room, { width }: Sizes) => room.height / width - CARD_HEIGHT - MARGIN;

/** The distance between the piles of a group at the side. They overlap if there is too little room. */
const stepAtSide = (group: readonly string[], room: Room, sizes: Sizes) =>
  Math.min(CARD_HEIGHT + MARGIN / 2, (lowestIn(room, sizes) - MARGIN / 2) / (group.length - 1));

function outlineHeightOf(
  pile: string,
  room: Room,
  { near, far }: ColumnPlan,
  sizes: Sizes,
): number | undefined {
  const group = [near, far].find((ids) => ids.includes(pile));
  const step = group && sizes.hasSides ? stepAtSide(group, room, sizes) : Infinity;
  return step < CARD_HEIGHT ? (step - MARGIN / 2) * sizes.width : undefined;
}

function baseOf(pile: string, room: Room, plan: ColumnPlan, sizes: Sizes, placing: Placing): Point {
  const { columns, near, far } = plan;
  const { width, gap, hasSides } = sizes;
  const { isMirrored, isAtFoot } = placing;
  // Lanes are counted from the middle of the table.
  const lastColumn = (columns.length - 1) / 2;
  const lastLane = (lanesOf(plan) - 1) / 2;
  const at = (lane: number, y: number, shift = 0) => ({
    x: (room.width - width) / 2 + lane * (width + gap) + shift * width,
    y: y * width,
  });
  if (columns.includes(pile))
    return at(columns.indexOf(pile) - lastColumn, isAtFoot ? MARGIN : topOfColumns(hasSides));

  const [group, outwards] = near.includes(pile) ? [near, -1] : [far, 1];
  const place = group.indexOf(pile);
  const side = isMirrored ? -1 : 1;
  if (hasSides) {
    const step = stepAtSide(group, room, sizes);
    return at(side * outwards * (lastColumn + 1), MARGIN + place * step, side * outwards * SIDE_GAP);
  }
  const lane = group === near ? place - lastLane : lastLane - (far.length - 1 - place);
  return at(side * lane, isAtFoot ? lowestIn(room, sizes) : MARGIN, (side * outwards * dividerOf(plan)) / 2);
}

export type ColumnOptions = Pick<OptionValues, 'cardFace' | 'stockSide' | 'stockRow'>;

export function columnLayout(
  plan: ColumnPlan,
  room: Room,
  piles: readonly Pile[],
  { cardFace, stockSide, stockRow }: ColumnOptions,
): Layout {
  const classic = bestSizes(room, plan, STRIPS.classic);
  const isSmall = classic.hasSides || classic.width < SMALLEST_CLASSIC_PX;
  const isLarge = hasLargeFace(cardFace, isSmall);
  const sizes = shrunk(room, plan, isLarge ? bestSizes(room, plan, STRIPS.large) : classic, piles);
  const { width, strips, hasSides } = sizes;
  const placing = { isMirrored: stockSide === 'right', isAtFoot: stockRow === 'bottom' && !hasSides };
  // A row at the bottom takes the same height as a row at the top.
  const space = Math.max(0, room.height / width - topOfColumns(hasSides) - CARD_HEIGHT - MARGIN / 2);

  const places = Object.fromEntries(
    piles.map((pile) => {
      const spread =
        pile.kind === 'column'
          ? downwards(pile, space, strips)
          : plan.spreadOf(pile, { ...sizes, ...placing });
      const place = placePile(pile, baseOf(pile.id, room, plan, sizes, placing), spread, width);
      return [pile.id, { ...place, outlineHeight: outlineHeightOf(pile.id, room, plan, sizes) }];
    }),
  );
  const footHeight = (CARD_HEIGHT + MARGIN * 1.5) * width;
  return {
    cardWidth: width,
    cardHeight: width * CARD_HEIGHT,
    isLarge,
    piles: places,
    order: inReadingOrder(places, (id) => (hasSides ? 0 : places[id].base.y)),
    dealFrom: places[[...plan.near, ...plan.far, ...plan.columns][0]].base,
    footRow: placing.isAtFoot ? { y: room.height - footHeight, height: footHeight } : undefined,
  };
}
