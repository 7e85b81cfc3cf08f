import { parseSeed } from '../../../core/deal.js';
import { parseDifficulty } from '../../../core/difficulty.js';
import { rateDeal } from '../../../core/grading.js';
import { reviewGame } from '../../../core/review.js';
import {
  checkBudget,
  checkGame,
  parseHintMode,
  runSearch,
  type AbortOptions,
  type HintOptions,
  type Rating,
  type Review,
  type SeekOptions,
  type Solution,
  type SolveOptions,
} from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { parseRules, type RuleOptions } from '../engine/rules.js';
import { graderFor } from './grader.js';
import { findHint, type Hint } from './hint.js';
import { DEFAULT_NODES } from './search.js';
import { reviewer, solution } from './solution.js';
import { firstWinnableSeed, lastWinnableMove, proofWithin } from './winnable.js';

export type { Difficulty } from '../../../core/difficulty.js';
export type { HintMode, Verdict } from '../../../core/solver.js';
export type { HintReason } from './reasons.js';
export type { AbortOptions, Hint, HintOptions, Rating, Review, Solution, SolveOptions };

export interface FindWinnableOptions extends SeekOptions, RuleOptions {}

/**
 * Whether the game can still be won by a player who knows where every card lies, and how.
 * `maxNodes` is 5,000,000 unless given.
 */
export function solve(game: Game, options: SolveOptions = {}): Promise<Solution> {
  return runSearch(options, () => solution(checkGame(game), checkBudget(options.maxNodes ?? DEFAULT_NODES)));
}

/** A good move and why. Null when nothing useful is left. */
export function hint(game: Game, options: HintOptions = {}): Promise<Hint | null> {
  return runSearch(options, () => findHint(checkGame(game), parseHintMode(options.mode)));
}

/** The first of `seed`, `seed-1`, `seed-2` … that is proved winnable under the rules, and of the `difficulty`. */
export function findWinnable(options: FindWinnableOptions = {}): Promise<string> {
  return runSearch(options, () =>
    firstWinnableSeed(parseSeed(options.seed), parseRules(options), parseDifficulty(options.difficulty)),
  );
}

/** How many of the game's moves to keep for the last position proved winnable. Null when none was. */
export function lastWinnable(game: Game, options: AbortOptions = {}): Promise<number | null> {
  return runSearch(options, () => lastWinnableMove(checkGame(game)));
}

/** How hard the game's deal is from its start, under its rules, for a player who neither peeks nor undoes. */
export function rate(game: Game, options: AbortOptions = {}): Promise<Rating> {
  return runSearch(options, () =>
    rateDeal(game, graderFor(checkGame(game).rules), proofWithin(DEFAULT_NODES)),
  );
}

/** The par of the game's deal, and the move that threw the win away, if that can be proved of one. */
export function review(game: Game, options: AbortOptions = {}): Promise<Review> {
  return runSearch(options, () => reviewGame(checkGame(game), reviewer));
}
