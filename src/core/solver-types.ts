// The types that every game's solver entry exports.
export type { Difficulty } from './difficulty.js';
export type {
  AbortOptions,
  BestScore,
  FoundChallenge,
  GoalHint,
  GoalHintOptions,
  HintMode,
  HintOptions,
  Rating,
  Review,
  Solution,
  SolveOptions,
  Verdict,
} from './solver.js';
