// What the solvers of all games look like from outside.
import type { Card } from './cards.js';
import type { Seed } from './deal.js';
import type { Difficulty, Grade } from './difficulty.js';
import type { CardGame } from './game.js';
import type { Signal, Work } from './slices.js';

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

/** The calls of a game's solver. `Seek` adds the game's rules to `SeekOptions`. */
export interface Solver<Game extends CardGame = CardGame, GameHint extends Hint = Hint, Seek = SeekOptions> {
  /** Whether the game can still be won by a player who knows where every card lies, and how. */
  solve(this: void, game: Game, options?: SolveOptions): Promise<Solution>;
  /** A good move and why. Null when nothing useful is left. */
  hint(this: void, game: Game, options?: HintOptions): Promise<GameHint | null>;
  /** The first of `seed`, `seed-1`, `seed-2` … that is proved winnable under the rules, and of the `difficulty`. */
  findWinnable(this: void, options?: Seek): Promise<string>;
  /** How many of the game's moves to keep for the last position proved winnable. Null when none was. */
  lastWinnable(this: void, game: Game, options?: AbortOptions): Promise<number | null>;
  /** How hard the game's deal is from its start, under its rules, for a player who neither peeks nor undoes. */
  rate(this: void, game: Game, options?: AbortOptions): Promise<Rating>;
  /** The par of the game's deal, and the move that threw the win away, if that can be proved of one. */
  review(this: void, game: Game, options?: AbortOptions): Promise<Review>;
  /** The verdict of `solve` without its moves, and on a smaller budget: cheap enough for every move. */
  verdict(this: void, game: Game, options?: AbortOptions): Promise<Verdict>;
  /** The work behind `findWinnable`. */
  firstWinnableSeed(this: void, seed: string, rules: Game['rules'], difficulty?: Difficulty): Work<string>;
}
