// The types and helpers that every game's layout uses. Lengths are in card widths, unless a comment says
// otherwise.
import type { Pile } from '../core/piles.js';
import type { OptionValues } from '../session/shared-options.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The space for the cards, and the gap and card width that the host page asks for, in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly gap?: number;
  readonly maxCardWidth?: number;
}

/** Where a pile and its cards lie, in pixels. */
export interface PilePlace {
  /** Where the pile's outline is drawn on the table. */
  readonly base: Point;
  /** The whole area that the pile covers. */
  readonly box: Box;
  /** The top left corner of each card, bottom card first. */
  readonly cards: readonly Point[];
  /** Where piles overlap, the higher layer lies on top. 0 unless given. */
  readonly layer?: number;
  /** The height of the outline, where a full outline would overlap the next pile's. */
  readonly outlineHeight?: number;
}

/** Where every pile and card goes, in pixels. */
export interface Layout {
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Whether the cards have their large face. */
  readonly isLarge: boolean;
  readonly piles: Readonly<Record<string, PilePlace>>;
  /** The ids of the piles in reading order. */
  readonly order: readonly string[];
  /** Where the cards of a new deal fly in from. */
  readonly dealFrom: Point;
  /** A band at the bottom of the table that holds piles. Columns end above it. */
  readonly footRow?: Pick<Box, 'y' | 'height'>;
}

export const CARD_HEIGHT = 1.4;
export const MARGIN = 0.12;
export const WIDEST_GAP = 0.24;
export const SMALLEST_CLASSIC_PX = 72;
export const HIDDEN_STRIP = { least: 0.04, most: 0.17 };

/** How much of a covered card shows: `least` is what its rank and suit need. */
export const STRIPS = {
  classic: { least: 0.26, most: 0.34, fan: 0.32 },
  large: { least: 0.42, most: 0.7, fan: 0.5 },
};

export type Strips = (typeof STRIPS)['classic'];

/** With `card-face="auto"`, small cards get the large face. */
export const hasLargeFace = (cardFace: OptionValues['cardFace'], isSmall: boolean): boolean =>
  cardFace === 'auto' ? isSmall : cardFace === 'large';

const STOCK_STEP = 0.012;

/** Gives the offset of a card from the base of its pile. */
export type Spread = (index: number) => Point;

export const square: Spread = () => ({ x: 0, y: 0 });

/** A stock is a little thicker for every five cards. */
export const stacked: Spread = (index) => ({ x: 0, y: -Math.floor(index / 5) * STOCK_STEP });

/**
 * Spreads a column so that its last card starts at most `space` below the first. Face-down cards are squeezed
 * first.
 */
export function downwards({ cards, fanned }: Pile, space: number, strips: Strips): Spread {
  const hidden = cards.length - fanned;
  const covered = Math.max(fanned - 1, 0);
  const spare = (space - covered * strips.most) / (hidden || 1);
  const down = Math.min(HIDDEN_STRIP.most, Math.max(HIDDEN_STRIP.least, spare));
  const up = Math.min(strips.most, (space - hidden * down) / (covered || 1));
  return (index) => ({ x: 0, y: Math.min(index, hidden) * down + Math.max(index - hidden, 0) * up });
}

export function placePile(pile: Pile, base: Point, spread: Spread, cardWidth: number): PilePlace {
  const cards = pile.cards.map((_, index) => {
    const { x, y } = spread(index);
    return { x: base.x + x * cardWidth, y: base.y + y * cardWidth };
  });
  const top = cards.at(-1) ?? base;
  // The thickness of a stock is only for show.
  const [first, last] = pile.kind === 'stock' ? [base, { x: top.x, y: base.y }] : [cards[0] ?? base, top];
  const size = {
    width: Math.abs(last.x - first.x) + cardWidth,
    height: last.y - first.y + cardWidth * CARD_HEIGHT,
  };
  return { base, box: { x: Math.min(first.x, last.x), y: first.y, ...size }, cards };
}

/** The ids of the piles, in rows from the top and within a row from the left. */
export function inReadingOrder(places: Layout['piles'], rowOf: (id: string) => number): string[] {
  return Object.keys(places).sort((a, b) => rowOf(a) - rowOf(b) || places[a].base.x - places[b].base.x);
}

/** The gap between cards that the host page asks for, or else the smallest gap that looks right. */
export const leastGapIn = (room: Room, { isShort }: { isShort: boolean }): number =>
  room.gap ?? Math.max(2, isShort ? room.width * 0.006 : room.width * 0.022 - 5.1);

/** The piles from the lowest layer to the highest. */
export function bottomUp(piles: readonly Pile[], layout: Layout): Pile[] {
  const layerOf = ({ id }: Pile) => layout.piles[id].layer ?? 0;
  return [...piles].sort((a, b) => layerOf(a) - layerOf(b));
}
