import { parseSeed } from '../../../core/deal.js';
import type { Work } from '../../../core/slices.js';
import {
  checkBudget,
  checkGame,
  parseHintMode,
  runSearch,
  type AbortOptions,
  type HintOptions,
  type SeekOptions,
  type Solution,
  type SolveOptions,
} from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { parseRules, type RuleOptions } from '../engine/rules.js';
import { Board } from './board.js';
import { findHint, type Hint } from './hint.js';
import { realMoves } from './real-moves.js';
import { DEFAULT_NODES, search } from './search.js';
import { shorten } from './shorten.js';
import { firstWinnableSeed, lastWinnableMove } from './winnable.js';

export type { HintMode, Verdict } from '../../../core/solver.js';
export type { HintReason } from './reasons.js';
export type { AbortOptions, Hint, HintOptions, Solution, SolveOptions };

export interface FindWinnableOptions extends SeekOptions, RuleOptions {}

function* solution({ position, rules }: Game, maxNodes: number): Work<Solution> {
  const { verdict, line, nodes } = yield* search(Board.of(position, rules), maxNodes);
  return { verdict, moves: realMoves(position, rules, yield* shorten(position, rules, line)), nodes };
}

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

/** The first of `seed`, `seed-1`, `seed-2` … that is proved winnable under the rules. */
export function findWinnable(options: FindWinnableOptions = {}): Promise<string> {
  return runSearch(options, () => firstWinnableSeed(parseSeed(options.seed), parseRules(options)));
}

/** How many of the game's moves to keep for the last position proved winnable. Null when none was. */
export function lastWinnable(game: Game, options: AbortOptions = {}): Promise<number | null> {
  return runSearch(options, () => lastWinnableMove(checkGame(game)));
}
