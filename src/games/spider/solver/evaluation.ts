// How far a position is from a win, as a sum over its columns. Only whole numbers, so that every
// JavaScript engine searches alike.
import { NO_CARD, rankIn, UNSEEN } from './codes.js';

/** What each fault costs. A card that lies on the next higher one of its suit costs nothing. */
export interface Weights {
  /** A card on the next higher one of another suit. Its rank is added. */
  readonly otherSuit: number;
  /** A card on one that it does not build on. The ranks by which it rises above that one are added. */
  readonly outOfOrder: number;
  /** A face-down card. */
  readonly hidden: number;
  /** A column that is not empty. */
  readonly column: number;
  /** A card that is still on the table. */
  readonly card: number;
  /** The most that is added for a column's first faults, which makes it pay to heap faults in few columns. */
  readonly spread: number;
  /** A move made. */
  readonly move: number;
}

/**
 * For a search that knows every card. These choose each seed's `winnable` and graded deal, so they can
 * never be retuned: test/data/spider-seeds.json pins them.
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
