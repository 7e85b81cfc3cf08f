// The layout of a game of columns, with a row of other piles above, below or beside them.
// Lengths are in card widths, unless they say otherwise.
import type { Pile } from '../core/piles.js';
import type { OptionValues } from '../session/shared-options.js';
import {
  byEye,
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
/** Parts two groups that fill their row. */
const DIVIDER = 0.24;

/** On a short screen the very longest columns give up the foot of their ranks, for larger cards. */
const SHORT_SCREEN_SQUEEZE = 0.86;

/** Cards shrink to make room for so many more at a time, and no further than a finger can hit. */
const CARDS_PER_SHRINKING = 3;
const SMALLEST_CARD_PX = 30;

/** How the piles beside the columns lie. */
export interface Setting {
  readonly strips: Strips;
  /** They stand at the sides, and not in a row. */
  readonly hasSides: boolean;
  readonly isMirrored: boolean;
}

interface Length {
  readonly hidden: number;
  readonly shown: number;
}

export interface ColumnPlan {
  readonly columns: readonly string[];
  /** The piles on the side that `stock-side` names, and those across from them. Cards are dealt from the first. */
  readonly near: readonly string[];
  readonly far: readonly string[];
  /** The cards keep their size while no column is longer. */
  readonly longest: Length;
  readonly spreadOf: (pile: Pile, setting: Setting) => Spread;
}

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
  const lanes = plan.columns.length + (hasSides ? 2 : 0);
  const across = lanes + (hasSides ? 2 * SIDE_GAP : dividerOf(plan));
  const widest = (room.width - (lanes + 1) * leastGapIn(room, { isShort: hasSides })) / across;
  const tallest = Math.max(heightFor(plan.longest, strips, hasSides), 6);
  const width = Math.max(1, Math.min(widest, room.height / tallest, room.maxCardWidth ?? Infinity));
  const gap = room.gap ?? Math.min((room.width - across * width) / (lanes + 1), width * WIDEST_GAP);
  // Where height is scarce, a covered card shows little more than it must.
  const most = hasSides ? strips.least * 1.07 : strips.most;
  return { width, gap, hasSides, strips: { ...strips, most } };
}

type Sizes = ReturnType<typeof sized>;

/** The other piles go beside the columns when the room is short and that gains enough. */
function bestSizes(room: Room, plan: ColumnPlan, strips: Strips): Sizes {
  const [above, beside] = [sized(room, plan, strips, false), sized(room, plan, strips, true)];
  return above.width < SMALLEST_CLASSIC_PX && beside.width > above.width * 1.1 ? beside : above;
}

/** Smaller cards in the same lanes, for a column that has outgrown the plan. */
function shrunk(room: Room, { longest }: ColumnPlan, sizes: Sizes, piles: readonly Pile[]): Sizes {
  const widths = piles.map(({ kind, cards, fanned }) => {
    const steps = kind === 'column' ? Math.ceil((fanned - longest.shown) / CARDS_PER_SHRINKING) : 0;
    const length = { hidden: cards.length - fanned, shown: longest.shown + steps * CARDS_PER_SHRINKING };
    return steps > 0 ? room.height / heightFor(length, sizes.strips, sizes.hasSides) : Infinity;
  });
  const width = Math.min(sizes.width, Math.max(SMALLEST_CARD_PX, Math.min(...widths)));
  return { ...sizes, width, gap: sizes.gap + (sizes.width - width) };
}

/** Where the player wants the piles beside the columns. */
interface Placing {
  readonly isMirrored: boolean;
  readonly isAtFoot: boolean;
}

function baseOf(pile: string, room: Room, plan: ColumnPlan, sizes: Sizes, placing: Placing): Point {
  const { columns, near, far } = plan;
  const { width, gap, hasSides } = sizes;
  const { isMirrored, isAtFoot } = placing;
  // Lanes count from the middle of the table.
  const edge = (columns.length - 1) / 2;
  const at = (lane: number, y: number, shift = 0) => ({
    x: (room.width - width) / 2 + lane * (width + gap) + shift * width,
    y: y * width,
  });
  if (columns.includes(pile))
    return at(columns.indexOf(pile) - edge, isAtFoot ? MARGIN : topOfColumns(hasSides));

  const [group, outwards] = near.includes(pile) ? [near, -1] : [far, 1];
  const place = group.indexOf(pile);
  const side = isMirrored ? -1 : 1;
  const lowest = room.height / width - CARD_HEIGHT - MARGIN;
  if (hasSides) {
    const step = Math.min(CARD_HEIGHT + MARGIN / 2, (lowest - MARGIN / 2) / (group.length - 1));
    return at(side * outwards * (edge + 1), MARGIN + place * step, side * outwards * SIDE_GAP);
  }
  const lane = group === near ? place - edge : edge - (far.length - 1 - place);
  return at(side * lane, isAtFoot ? lowest : MARGIN, (side * outwards * dividerOf(plan)) / 2);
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
  const isLarge = cardFace === 'auto' ? isSmall : cardFace === 'large';
  const sizes = shrunk(room, plan, isLarge ? bestSizes(room, plan, STRIPS.large) : classic, piles);
  const { width, strips, hasSides } = sizes;
  const placing = { isMirrored: stockSide === 'right', isAtFoot: stockRow === 'bottom' && !hasSides };
  // A row at the foot takes just the height that it would at the top.
  const space = Math.max(0, room.height / width - topOfColumns(hasSides) - CARD_HEIGHT - MARGIN / 2);

  const places = Object.fromEntries(
    piles.map((pile) => {
      const spread =
        pile.kind === 'column'
          ? downwards(pile, space, strips)
          : plan.spreadOf(pile, { ...sizes, ...placing });
      return [pile.id, placePile(pile, baseOf(pile.id, room, plan, sizes, placing), spread, width)];
    }),
  );
  const footHeight = (CARD_HEIGHT + MARGIN * 1.5) * width;
  return {
    cardWidth: width,
    cardHeight: width * CARD_HEIGHT,
    isLarge,
    piles: places,
    order: byEye(places, (id) => (hasSides ? 0 : places[id].base.y)),
    dealFrom: places[plan.near[0]].base,
    footRow: placing.isAtFoot ? { y: room.height - footHeight, height: footHeight } : undefined,
  };
}
