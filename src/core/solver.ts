// What the solvers of all games look like from outside, and the checks on their arguments.
import type { Card } from './cards.js';
import { parseChoice } from './choices.js';
import type { Seed } from './deal.js';
import type { Difficulty, Grade } from './difficulty.js';
import { badOption, isObject } from './errors.js';
import type { CardGame } from './game.js';
import { runInSlices, type Signal, type Work } from './slices.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';
export type HintMode = 'smart' | 'fair';

export interface Solution {
  readonly verdict: Verdict;
  /** Moves that win from the game's position. Empty unless the verdict is `winnable`. */
  readonly moves: string[];
  /** The positions entered, repeats included. */
  readonly nodes: number;
}

export interface Hint<Reason extends string = string> {
  readonly move: string;
  /** `unwinnable` when the game is proved past winning; the other reasons are each game's own. */
  readonly reason: Reason;
  /** The card that the move is for, with the reasons that name one. */
  readonly card?: Card;
}

export interface Rating {
  /** Null when the deal is not proved winnable. */
  readonly difficulty: Grade | null;
  /** The share of simulated casual games, with no peeking or undo, that win the deal. */
  readonly chance: number;
}

/** The move that is proved to have thrown the win away. */
export interface TurningPoint {
  /** Its place in `game.moves`. */
  readonly index: number;
  readonly move: string;
  /** Another move from the same position, which keeps the win. */
  readonly better: string;
}

export interface Review {
  /** The number of moves in the solver's win from the deal. Null when it finds none. */
  readonly par: number | null;
  readonly turningPoint: TurningPoint | null;
}

export interface AbortOptions {
  /** An `AbortSignal`. Once it is aborted, the promise rejects with its reason. */
  readonly signal?: Signal | null;
}

export interface SolveOptions extends AbortOptions {
  /** The most positions to enter. Each game has its own default. */
  readonly maxNodes?: number | null;
}

export interface HintOptions extends AbortOptions {
  /** `smart`, the default, may look at hidden cards; `fair` never does. */
  readonly mode?: HintMode | null;
}

export interface SeekOptions extends AbortOptions {
  /** The first seed to try; a random one unless given. */
  readonly seed?: Seed | null;
  /** The grade of deal to look for; `any` unless given. */
  readonly difficulty?: Difficulty | null;
}

export interface Solver<Game extends CardGame = CardGame> {
  solve(game: Game, options: SolveOptions): Promise<Solution>;
  hint(game: Game, options: HintOptions): Promise<Hint | null>;
  /** The work behind `findWinnable`. */
  firstWinnableSeed(seed: string, rules: Game['rules'], difficulty?: Difficulty): Work<string>;
  lastWinnable(game: Game, options: AbortOptions): Promise<number | null>;
  /** The verdict of `solve` without its moves, and on a smaller budget: cheap enough for every move. */
  verdict(game: Game, options: AbortOptions): Promise<Verdict>;
  review(game: Game, options: AbortOptions): Promise<Review>;
}

/** By shape, as a page may hold two copies of the engine: the script's and a module's. */
export function checkGame<Game extends CardGame>(game: Game): Game {
  if (typeof game?.undo !== 'function' || !game.position) throw badOption('game', 'a Game', game);
  return game;
}

export function checkBudget(maxNodes: unknown): number {
  if (typeof maxNodes === 'number' && maxNodes >= 0) return maxNodes;
  throw badOption('maxNodes', 'a number from 0', maxNodes);
}

export const parseHintMode = (mode: unknown): HintMode => parseChoice('mode', ['smart', 'fair'], mode);

/** `start` is called in here so that bad arguments reject the promise, and nothing throws. */
export async function runSearch<Result>(options: AbortOptions, start: () => Work<Result>): Promise<Result> {
  if (!isObject(options)) throw badOption('options', 'an object', options);
  const { signal } = options as AbortOptions;
  if (signal != null && !(isObject(signal) && 'aborted' in signal)) {
    throw badOption('signal', 'an AbortSignal', signal);
  }
  return runInSlices(start(), signal);
}
