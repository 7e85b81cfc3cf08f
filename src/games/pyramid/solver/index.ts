import { solver } from './solver.js';

export const { solve, hint, bestScore, findWinnable, lastWinnable, rate, review, findChallenge, goalHint } =
  solver;

export type * from '../../../core/solver-types.js';
export type { Hint } from './hint.js';
export type { HintReason } from './reasons.js';
export type { FindWinnableOptions } from './solver.js';
