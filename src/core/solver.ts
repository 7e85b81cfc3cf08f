// The public interface that the solvers of all games share.
import type { Card } from './cards.js';
import type { Seed } from './deal.js';
import type { Difficulty, DifficultyLevel } from './difficulty.js';
import type { CardGame } from './game.js';
import type { ChallengeOptions } from './goal.js';
import type { Signal } from './slices.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';
export type HintMode = 'smart' | 'fair';

export interface Solution {
  readonly verdict: Verdict;
  /** Moves that win from the game's position. Empty unless the verdict is `winnable`. */
  readonly moves: string[];
  /** The number of positions visited, including repeats. */
  readonly nodes: number;
}

export interface Hint<Reason extends string = string> {
  readonly move: string;
  /**
   * `unwinnable` when it is proved that the game can no longer be won. Each game defines its other reasons.
   */
  readonly reason: Reason;
  /** The card that the move helps, for the reasons that name a card. */
  readonly card?: Card;
  /** With `unwinnable`, in a game that has a score to play for: the score that following the hints will reach. */
  readonly score?: number;
}

/** The best score that was found. It may not be the best that is possible. */
export interface BestScore {
  readonly score: number;
  /** Moves that reach the score from the game's position. Empty when it is best to stop there. */
  readonly moves: string[];
}

export interface Rating {
  /** Null when the deal is not proved winnable. */
  readonly difficulty: DifficultyLevel | null;
  /** The share of simulated casual games, with no peeking or undo, that win the deal. */
  readonly chance: number;
}

/** The move that is proved to have turned a winnable game into a lost game. */
export interface TurningPoint {
  /** The move's index in `game.moves`. */
  readonly index: number;
  readonly move: string;
  /** Another move from the same position, after which the game can still be won. */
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
  /** The most positions to visit. Each game has its own default. */
  readonly maxNodes?: number | null;
}

export interface HintOptions extends AbortOptions {
  /** `smart`, the default, may look at hidden cards; `fair` never does. */
  readonly mode?: HintMode | null;
}

export interface SeedSearchOptions extends AbortOptions {
  /** The first seed to try. The default is a random seed. */
  readonly seed?: Seed | null;
  /** The difficulty to look for. The default is `any`. */
  readonly difficulty?: Difficulty | null;
}

export interface FoundChallenge {
  readonly seed: string;
  readonly goal: string;
  readonly maxMoves: number;
  /** Moves from the deal that meet the goal within the limit. */
  readonly moves: string[];
}

export interface GoalHintOptions extends HintOptions, ChallengeOptions {}

export interface GoalHint {
  /** `reachable` and `unreachable` are proved. A `fair` hint cannot know how a line ends, so it is usually `unknown`. */
  readonly verdict: 'reachable' | 'unreachable' | 'unknown';
  /** Null when the goal is met already, is out of reach, or no way to it was found. */
  readonly move: string | null;
}

/** The functions for challenges. Every game has them, even if it has no search for a win. */
export interface ChallengeSolver<Game extends CardGame = CardGame, FindOptions = SeedSearchOptions> {
  /** A goal and a move limit of the `difficulty`, on the first of `seed`, `seed-1`, `seed-2` … that suits one. */
  findChallenge(this: void, options?: FindOptions): Promise<FoundChallenge>;
  /** The next move towards a goal, within the moves that are left. */
  goalHint(this: void, game: Game, options?: GoalHintOptions): Promise<GoalHint>;
}

/** The functions of a game's solver. `FindOptions` is `SeedSearchOptions` plus the game's rules. */
export interface Solver<
  Game extends CardGame = CardGame,
  GameHint extends Hint = Hint,
  FindOptions = SeedSearchOptions,
> extends ChallengeSolver<Game, FindOptions> {
  /** Whether the game can still be won by a player who knows where every card lies, and how. */
  solve(this: void, game: Game, options?: SolveOptions): Promise<Solution>;
  /** A good move and why. Null when nothing useful is left. */
  hint(this: void, game: Game, options?: HintOptions): Promise<GameHint | null>;
  /**
   * The best score that can still be reached by a player who knows where every card lies. Null when the
   * rules give no score to a game that is not won.
   */
  bestScore(this: void, game: Game, options?: AbortOptions): Promise<BestScore | null>;
  /**
   * The first of `seed`, `seed-1`, `seed-2` … whose deal is proved winnable under the rules and has the
   * `difficulty`.
   */
  findWinnable(this: void, options?: FindOptions): Promise<string>;
  /**
   * How many moves had been played at the last position that is proved winnable. Null if there is no such
   * position.
   */
  lastWinnable(this: void, game: Game, options?: AbortOptions): Promise<number | null>;
  /** How hard the game's deal is from its start, under its rules, for a player who neither peeks nor undoes. */
  rate(this: void, game: Game, options?: AbortOptions): Promise<Rating>;
  /**
   * The par of the game's deal, and the move that lost the game, if the solver can prove which move that was.
   */
  review(this: void, game: Game, options?: AbortOptions): Promise<Review>;
  /**
   * The verdict of `solve`, without its moves and with a smaller budget. It is cheap enough to run after
   * every move.
   */
  verdict(this: void, game: Game, options?: AbortOptions): Promise<Verdict>;
  /** The turning point of `review`, for a caller that has already solved the deal. */
  turningPoint(this: void, game: Game, ofDeal: Verdict, options?: AbortOptions): Promise<TurningPoint | null>;
  /** For a solver that is loaded on demand: loads it before its first call. */
  preload?(this: void): Promise<unknown>;
}
