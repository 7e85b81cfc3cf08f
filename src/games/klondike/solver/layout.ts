import { passesLeft } from '../../../core/passes.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { CARD_COUNT, idOf, type CardId } from './steps.js';

export type StockRules = Pick<Rules, 'draw' | 'passes'>;

export const COLUMN_COUNT = 7;
export const TALON_SIZE = 24;

/** A card's origin is a column (0 to 6), `TALON`, or `FREE` for a card that is loose or at home. */
export const TALON = 7;
const FREE = 8;

/** What stays the same through one search: the cards as they lay when it began. */
export interface Layout {
  /** Each column's hidden cards from the bottom, then its deepest face-up card. */
  readonly columns: readonly (readonly CardId[])[];
  /** The waste from its bottom card, then the stock in the order it is drawn. */
  readonly talon: readonly CardId[];
  /** For each card: its column, `TALON` or `FREE`, and its index there. */
  readonly origin: readonly number[];
  readonly index: readonly number[];
  readonly draw: number;
  /**
   * Whether the passes can run out. Reaching a card takes at most one recycle, so 24 recycles are always
   * enough.
   */
  readonly limited: boolean;
}

export function layoutOf(position: Position, rules: StockRules): Layout {
  const columns = position.tableau.map(({ down, up }) => [...down, ...up.slice(0, 1)].map(idOf));
  const talon = [...position.waste, ...[...position.stock].reverse()].map(idOf);
  const origin = Array<number>(CARD_COUNT).fill(FREE);
  const index = [...origin];
  [...columns, talon].forEach((cards, pile) =>
    cards.forEach((card, place) => {
      origin[card] = pile;
      index[card] = place;
    }),
  );
  return {
    columns,
    talon,
    origin,
    index,
    draw: rules.draw,
    limited: passesLeft(position, rules) < TALON_SIZE,
  };
}

/**
 * For each column, how many of the cards in `Layout.columns` it still holds. Each column takes three bits.
 */
export type Holdings = number;

export const heldIn = (holdings: Holdings, column: number): number => (holdings >> (column * 3)) & 7;
export const oneIn = (column: number): Holdings => 1 << (column * 3);

/** A column's anchor, or -1 if it has none. */
export function anchorOf({ columns }: Layout, holdings: Holdings, column: number): CardId {
  const held = heldIn(holdings, column);
  return held ? columns[column][held - 1] : -1;
}

/** How many held cards lie on a card: 0 for an anchor, and negative for a card that is not held. */
export function heldAbove({ origin, index }: Layout, holdings: Holdings, card: CardId): number {
  return origin[card] < TALON ? heldIn(holdings, origin[card]) - index[card] - 1 : -1;
}

/** Packs holdings into 16 bits. They fit because column n holds at most n + 1 cards. */
export function packHoldings(holdings: Holdings): number {
  let packed = 0;
  for (let column = COLUMN_COUNT; column--;) packed = packed * (column + 2) + heldIn(holdings, column);
  return packed;
}
