// Cards and moves as small integers.
import { rankOf, SUITS, suitOf, type Card } from '../../../core/cards.js';
import { DEAL, type Move } from '../engine/moves.js';
import { COLUMNS } from '../engine/position.js';

export const COLUMN_COUNT = COLUMNS.length;

/** The top of an empty column. */
export const NO_CARD = 0;
/** A card that the player has not seen. No real rank is next to 15, so nothing builds on it. */
export const UNSEEN = 15;

/** A card's code is one less than the code of the next higher card of its suit. */
export const codeOf = (card: Card): number => (SUITS.indexOf(suitOf(card)) << 4) | rankOf(card);
export const rankIn = (card: number): number => card & 15;

/** A move between columns, with four bits each for its source, target and count, or `DEAL_STEP`. */
export type Step = number;

export const DEAL_STEP: Step = 0;
export const STEP_BITS = 12;
export const STEP_MASK = (1 << STEP_BITS) - 1;

export const stepOf = (from: number, to: number, count: number): Step => (from << 8) | (to << 4) | count;
export const sourceOf = (step: Step): number => step >> 8;
export const targetOf = (step: Step): number => (step >> 4) & 15;
export const countOf = (step: Step): number => step & 15;

export const moveOf = (step: Step): Move =>
  step === DEAL_STEP
    ? DEAL
    : { from: COLUMNS[sourceOf(step)], to: COLUMNS[targetOf(step)], count: countOf(step) };
