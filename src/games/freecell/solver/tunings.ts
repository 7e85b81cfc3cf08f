import type { Tuning } from './search.js';

export const QUICK: Tuning = {
  weights: {
    card: 8,
    loose: 6,
    blocker: 8,
    blockerRank: 1,
    overNext: 4,
    overSecond: 1,
    column: 8,
    cell: 8,
    cellRank: 0,
    cramped: 6,
  },
  step: 4,
  stale: 4,
};
