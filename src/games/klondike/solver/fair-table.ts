import { bitCount, FIRST_KING, HOME, movedBy, type CardId, type Step } from './steps.js';

/**
 * The same information as a `Board`, in a form that changes in place and finds all its steps in a few
 * operations. A fair hint needs this speed, because it visits far more positions than most searches do.
 */
export type Table = Int32Array;

// Sets of cards. Each takes two words, one for each twin, with a bit for each kind.
export const HOMED = 0;
export const LOOSE = 2;
export const ANCHORS = 4;
export const IN_REACH = 6;
/** The cards that may now go to a column, and those that may go home. */
export const TO_COLUMN = 8;
export const TO_HOME = 10;
// Single words. `TALON` has a bit for each slot of the talon that still holds its card.
export const GAPS = 12;
export const HIDDEN = 13;
export const TALON = 14;
export const CURSOR = 15;
export const RECYCLES = 16;
export const TABLE_SIZE = 17;

/** The talon's slots come first. Then each column has eight, from its bottom card up to its anchor. */
export const FIRST_COLUMN_SLOT = 24;
export const COLUMN_SLOTS = 8;

/** One guess at where all the cards lie. */
export interface World {
  readonly cardIn: Int8Array;
  readonly slotOf: Int8Array;
  readonly draw: number;
  /**
   * Whether the passes can run out. If they can, only the waste card is in reach. If not, every card that
   * drawing can show is in reach.
   */
  readonly limited: boolean;
}

const ACES = 3;
const KINGS = 3 << 24;
const BLACK_KINDS = 0x5555555;
const EVERY_THIRD = 0x9249249;

export const has = (table: Table, set: number, card: CardId): number =>
  (table[set + (card & 1)] >> (card >> 1)) & 1;

export function flip(table: Table, set: number, card: CardId): void {
  table[set + (card & 1)] ^= 1 << (card >> 1);
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const hiddenUnder = ({ slotOf }: World, anchor: CardId): number => slotOf[anchor] % COLUMN_SLOTS;

const otherColour = (kinds: number): number => ((kinds >> 1) & BLACK_KINDS) | ((kinds & BLACK_KINDS) << 1);
const parentsOf = (kinds: number): number => otherColour(kinds) << 2;
const eitherTwin = (table: Table, set: number): number => table[set] | table[set + 1];

function findSteps(table: Table): void {
  const up = table[LOOSE] | table[ANCHORS];
  const twinUp = table[LOOSE + 1] | table[ANCHORS + 1];
  // A kind has a bare card when more of its cards are face up than there are loose cards on them.
  const bare =
    ((up | twinUp) & ~parentsOf(eitherTwin(table, LOOSE))) |
    (up & twinUp & ~parentsOf(table[LOOSE] & table[LOOSE + 1]));
  const fits = otherColour(bare >> 2) | (table[GAPS] ? KINGS : 0);
  // A card comes back from its foundation only if another card is waiting to be built on it.
  const wanted = parentsOf((eitherTwin(table, ANCHORS) | eitherTwin(table, IN_REACH)) & ~fits);
  for (let twin = 0; twin < 2; twin++) {
    const homed = table[HOMED + twin];
    const inReach = table[IN_REACH + twin];
    table[TO_COLUMN + twin] = fits & (inReach | table[ANCHORS + twin] | (homed & ~(homed >> 2) & wanted));
    table[TO_HOME + twin] = ((homed << 2) | ACES) & (inReach | (bare & (twin ? twinUp : up)));
  }
}

/** Updates the cards in reach, and then the steps, after the talon or its cursor has changed. */
export function findReach(table: Table, { cardIn, draw, limited }: World): void {
  const inStep = draw > 1 ? EVERY_THIRD : -1;
  // One bit for each number of cards that the waste can come to hold.
  let sizes = limited
    ? 1 << table[CURSOR]
    : inStep | (inStep << table[CURSOR]) | (1 << bitCount(table[TALON]));
  table[IN_REACH] = table[IN_REACH + 1] = 0;
  for (let rest = table[TALON]; rest && sizes; rest &= rest - 1) {
    sizes >>= 1;
    if (sizes & 1) flip(table, IN_REACH, cardIn[lowestBit(rest)]);
  }
  findSteps(table);
}

/** Draws, after a recycle if need be. False when the passes have run out. */
export function drawOn(table: Table, world: World): boolean {
  const size = bitCount(table[TALON]);
  if (table[CURSOR] === size) {
    if (!size || !table[RECYCLES]) return false;
    table[RECYCLES]--;
    table[CURSOR] = 0;
  }
  table[CURSOR] = Math.min(size, table[CURSOR] + world.draw);
  findReach(table, world);
  return true;
}

export function play(table: Table, world: World, step: Step): void {
  const card = movedBy(step);
  const slot = world.slotOf[card];
  const isFromHome = has(table, HOMED, card);
  flip(table, step < HOME ? LOOSE : HOMED, card);
  if (step < HOME && card >= FIRST_KING) table[GAPS]--;

  if (isFromHome) flip(table, HOMED, card);
  else if (has(table, ANCHORS, card)) {
    flip(table, ANCHORS, card);
    if (hiddenUnder(world, card)) {
      flip(table, ANCHORS, world.cardIn[slot - 1]);
      table[HIDDEN]--;
    } else table[GAPS]++;
  } else if (step >= HOME && has(table, LOOSE, card)) {
    flip(table, LOOSE, card);
    if (card >= FIRST_KING) table[GAPS]++;
  } else {
    while (world.limited && !has(table, IN_REACH, card)) drawOn(table, world);
    table[TALON] -= 1 << slot;
    table[CURSOR] = bitCount(table[TALON] & ((1 << slot) - 1));
    return findReach(table, world);
  }
  findSteps(table);
}
