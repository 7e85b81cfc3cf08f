// The weights were fitted by random search, on Windows deals above 100,000.
import type { Tuning } from './search.js';

/**
 * Tuned to find a win in few nodes. What it proves within a budget decides which deal a seed gives with
 * `winnable`. So neither these weights nor the order of the search can change. test/data/freecell-seeds.json
 * checks both.
 */
export const QUICK: Tuning = {
  weights: {
    card: 10,
    loose: 19,
    level: 1,
    blocker: 14,
    onBlocker: 3,
    overNext: 3,
    overLowest: 6,
    column: 28,
    lowFoot: 3,
    cell: 31,
    cramped: 25,
    split: 16,
    baresNext: 32,
    baresFit: 27,
  },
  step: 21,
  stale: 17,
};

/** Tuned to find a win with few moves. Only hints use it, so it is free to change. */
export const SHORT: Tuning = {
  weights: {
    card: 10,
    loose: 23,
    level: 0,
    blocker: 17,
    onBlocker: 2,
    overNext: 3,
    overLowest: 7,
    column: 15,
    lowFoot: 3,
    cell: 20,
    cramped: 12,
    split: 9,
    baresNext: 30,
    baresFit: 16,
  },
  step: 40,
  stale: 6,
};
