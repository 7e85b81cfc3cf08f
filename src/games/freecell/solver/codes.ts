// Cards and moves as small integers.
import { rankOf, suitOf, SUITS, type Card } from '../../../core/cards.js';

/** A card is four times its rank, from 0 for an ace, plus its place in `SUITS`. */
export const codeOf = (card: Card): number => (rankOf(card) - 1) * 4 + SUITS.indexOf(suitOf(card));

export const DECK_SIZE = 52;
export const NO_CARD = 63;

/** Diamonds and hearts are the suits whose two bits differ. */
const colourOf = (card: number) => (card ^ (card >> 1)) & 1;

/** The club or diamond of a card's rank that has the other colour. */
export const oppositeOf = (card: number): number => (card & ~3) | (colourOf(card) ^ 1);
/** The other card of the same rank and colour. */
export const twinOf = (card: number): number => card ^ 3;

export const buildsOn = (card: number, base: number): boolean =>
  (card >> 2) + 1 === base >> 2 && colourOf(card) !== colourOf(base);

// Where a move may lead, besides onto a card.
export const FOUNDATION = DECK_SIZE;
export const FREE_CELL = DECK_SIZE + 1;
export const EMPTY_COLUMN = DECK_SIZE + 2;

/**
 * A move names a card, which takes along any cards on it. It names no pile, so the order of the piles never
 * matters.
 */
export const packMove = (card: number, target: number): number => (card << 6) | target;
export const cardMoved = (move: number): number => move >> 6;
export const targetOf = (move: number): number => move & 63;
export const MOVE_BITS = 12;
