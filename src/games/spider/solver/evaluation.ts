// Estimates how far a position is from a win, as a sum over its columns. It uses only integers, so that every
// JavaScript engine searches in the same order.
import { NO_CARD, rankIn, UNSEEN } from './codes.js';

/** The cost of each fault. A card that lies on the next higher card of its suit costs nothing. */
export interface Weights {
  /** A card on the next higher rank of another suit. The card's rank is added to this cost. */
  readonly otherSuit: number;
  /**
   * A card on a card that it does not build on. If its rank is higher than that card's, the difference is
   * added.
   */
  readonly outOfOrder: number;
  /** A face-down card. */
  readonly hidden: number;
  /** A column that is not empty. */
  readonly column: number;
  /** A card that is still on the table. */
  readonly card: number;
  /**
   * The limit of an extra cost that grows fastest for a column's first faults. It rewards keeping the faults
   * in few columns.
   */
  readonly spread: number;
  /** A move made. */
  readonly move: number;
}

/**
 * For a search that knows every card. These weights decide which deal a seed gives with `winnable` or a
 * difficulty, so they cannot change. test/data/spider-seeds.json checks that.
 */
export const OPEN_WEIGHTS: Weights = {
  otherSuit: 42,
  outOfOrder: 35,
  hidden: 54,
  column: 6,
  card: 5,
  spread: 64,
  move: 6,
};

/** For a player who must turn a card up to know it. */
export const FAIR_WEIGHTS: Weights = {
  otherSuit: 30,
  outOfOrder: 50,
  hidden: 90,
  column: 30,
  card: 5,
  spread: 64,
  move: 2,
};

/** The disorder at which a column is charged half of `spread`. */
const HALF_SPREAD = 200;

/** What a card adds to the disorder of a column by lying on `base`. */
export function disorderOfLink(weights: Weights, base: number, card: number): number {
  if (base === NO_CARD) return weights.column;
  if (base === UNSEEN || card === UNSEEN) return weights.outOfOrder;
  if (base === card + 1) return 0;
  const rise = rankIn(card) - rankIn(base);
  return rise === -1 ? weights.otherSuit + rankIn(card) : weights.outOfOrder + Math.max(rise, 0);
}

export const costOfColumn = (weights: Weights, disorder: number, height: number): number =>
  disorder + (((weights.spread * disorder) / (disorder + HALF_SPREAD)) | 0) + weights.card * height;
