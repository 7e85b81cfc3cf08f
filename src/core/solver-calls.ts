// Turns a game's searches into the solver's public functions, which also check their arguments.
import { challengeCalls } from './challenges/calls.js';
import type { Tactics } from './challenges/tactics.js';
import { parseSeed } from './deal.js';
import { parseDifficulty, type Difficulty } from './difficulty.js';
import { checkGame, type Engine } from './engine.js';
import { badOption } from './errors.js';
import { playAll, type CardGame } from './game.js';
import { firstRatedSeed, rateDeal, type Rater } from './rating.js';
import { findTurningPoint, reviewGame, type Reviewer } from './review.js';
import { parseHintMode, runSearch } from './search-options.js';
import type { Work } from './slices.js';
import type { BestScore, Hint, HintMode, SeedSearchOptions, Solution, Solver, Verdict } from './solver.js';
import { firstProvedSeed, lastProvedMove } from './winnable.js';

/** The most nodes that each kind of search may visit. */
export interface Budgets {
  /** The default of `solve`. */
  readonly solve: number;
  /** For the calls that look at many positions of one game. */
  readonly position: number;
  /**
   * For each deal that `findWinnable` tries. A win is quick to find and a loss is slow to prove, so a slow
   * seed is skipped.
   */
  readonly seed: number;
}

/** The searches that a game must provide. */
export interface Searches<Game extends CardGame, GameHint extends Hint> {
  readonly budgets: Budgets;
  /** A larger budget finds every win that a smaller one does. */
  readonly solution: (game: Game, maxNodes: number) => Work<Solution>;
  /** The verdict of `solution`, with no work spent on its moves. */
  readonly verdict: (game: Game, maxNodes: number) => Work<Verdict>;
  /**
   * If given, `findWinnable` uses this instead of `verdict`. It lets a game tune `verdict` while every seed
   * keeps its deal.
   */
  readonly seedVerdict?: (game: Game, maxNodes: number) => Work<Verdict>;
  /**
   * For a game in which a loss has a score too: the moves that reach the best score, or none if it is best to
   * stop. Null under rules that have no such score.
   */
  readonly scoringMoves?: (game: Game) => Work<string[] | null>;
  readonly hint: (game: Game, mode: HintMode) => Work<GameHint | null>;
  readonly rater: (rules: Game['rules']) => Rater<Game>;
  readonly tactics: Tactics<Game>;
}

export interface SeedSearch<Game extends CardGame> {
  /** The work behind `findWinnable`, for the tests and benchmarks that count its nodes. */
  firstWinnableSeed(this: void, seed: string, rules: Game['rules'], difficulty?: Difficulty): Work<string>;
}

function checkBudget(maxNodes: unknown): number {
  if (typeof maxNodes === 'number' && maxNodes >= 0) return maxNodes;
  throw badOption('maxNodes', 'a number from 0', maxNodes);
}

export const reviewerOf = <Game extends CardGame>({
  budgets,
  verdict,
  solution,
}: Searches<Game, Hint>): Reviewer<Game> => ({
  quick: (game) => verdict(game, budgets.position),
  thorough: (game) => solution(game, budgets.solve),
});

export function solverCalls<
  Game extends CardGame,
  GameHint extends Hint,
  FindOptions extends SeedSearchOptions,
>(
  engine: Engine<Game>,
  searches: Searches<Game, GameHint>,
): Solver<Game, GameHint, FindOptions> & SeedSearch<Game> {
  const { budgets, solution, verdict, seedVerdict = verdict, scoringMoves, hint, rater } = searches;
  const checked = (game: Game) => checkGame(engine, game);

  const proofWithin = (maxNodes: number, search = verdict) =>
    function* (game: Game): Work<boolean> {
      return (yield* search(game, maxNodes)) === 'winnable';
    };

  const reviewer = reviewerOf(searches);

  function* bestScore(game: Game): Work<BestScore | null> {
    const moves = scoringMoves && (yield* scoringMoves(game));
    return moves ? { score: playAll(game, moves).score!, moves } : null;
  }

  function* firstWinnableSeed(first: string, rules: Game['rules'], difficulty: Difficulty = 'any') {
    const start = (seed: string) => engine.start({ ...rules, seed });
    const rated = difficulty === 'any' ? null : yield* firstRatedSeed(first, start, rater(rules), difficulty);
    return rated ?? (yield* firstProvedSeed(first, start, proofWithin(budgets.seed, seedVerdict)));
  }

  return {
    ...challengeCalls(engine, searches.tactics, (game) => solution(game, budgets.position)),
    solve: (game, options = {}) =>
      runSearch(options, () => solution(checked(game), checkBudget(options.maxNodes ?? budgets.solve))),
    hint: (game, options = {}) => runSearch(options, () => hint(checked(game), parseHintMode(options.mode))),
    bestScore: (game, options = {}) => runSearch(options, () => bestScore(checked(game))),
    findWinnable: (options = {} as FindOptions) =>
      runSearch(options, () =>
        firstWinnableSeed(
          parseSeed(options.seed),
          engine.parseRules(options),
          parseDifficulty(options.difficulty),
        ),
      ),
    lastWinnable: (game, options = {}) =>
      runSearch(options, () => lastProvedMove(checked(game), proofWithin(budgets.position))),
    rate: (game, options = {}) =>
      runSearch(options, () => rateDeal(game, rater(checked(game).rules), proofWithin(budgets.solve))),
    review: (game, options = {}) => runSearch(options, () => reviewGame(checked(game), reviewer)),
    verdict: (game, options = {}) => runSearch(options, () => reviewer.quick(checked(game))),
    turningPoint: (game, ofDeal, options = {}) =>
      runSearch(options, () => findTurningPoint(game, reviewer, ofDeal)),
    firstWinnableSeed,
  };
}
