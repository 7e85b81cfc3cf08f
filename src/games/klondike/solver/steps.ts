import { RANKS, rankOf, suitOf, type Card } from '../../../core/cards.js';

/**
 * A card as a number: four times its rank (ace 0), plus its place in `SUIT_ORDER`. The two cards of
 * one rank and colour are *twins*, and together a *kind*.
 */
export type CardId = number;

/**
 * A move that names only a card and whether it goes home or to a column. Where the card comes from,
 * which column takes it and the draws that reach it all follow from the position.
 */
export type Step = number;

export type Line = readonly Step[];

/** Black first, so that `suit ^ 1` is the other suit of a colour, and `suit ^ 2` changes colour. */
const SUIT_ORDER = 'CSDH';

/** `card + HOME` is the step that sends a card to its foundation. `card` alone is the step to a column. */
export const HOME = 64;
export const FIRST_KING: CardId = 48;
export const CARD_COUNT = 52;

export const idOf = (card: Card): CardId => (rankOf(card) - 1) * 4 + SUIT_ORDER.indexOf(suitOf(card));
export const cardOf = (id: CardId): Card => (RANKS[id >> 2] + SUIT_ORDER[id & 3]) as Card;
export const movedBy = (step: Step): CardId => step & (HOME - 1);
/** The same card going the other way. */
export const reverseOf = (step: Step): Step => step ^ HOME;

export const kindOf = (card: CardId): number => card >> 1;
/** The kind that a card may lie on: one higher, of the other colour. */
export const parentKindOf = (card: CardId): number => ((card >> 1) + 2) ^ 1;

export const firstBits = (count: number): number => (1 << count) - 1;

export function bitCount(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
