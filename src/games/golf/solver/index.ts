import { solver } from './solver.js';

export const { solve, hint, bestScore, findWinnable, lastWinnable, rate, review, findChallenge, goalHint } =
  solver;

export type { Hint, HintReason } from '../../shared/sequence/hint.js';
export type * from '../../../core/solver-types.js';
export type { FindWinnableOptions } from './solver.js';
