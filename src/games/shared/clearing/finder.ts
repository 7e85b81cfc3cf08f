// Builds the parts of a game's solver from one function that finds a line of moves.
import type { Plan } from '../../../core/plan-cache.js';
import type { Work } from '../../../core/slices.js';
import type { Budgets } from '../../../core/solver-calls.js';
import type { Solution, Verdict } from '../../../core/solver.js';
import type { Effort } from './search.js';

const SHORT_SEARCH: Effort = { maxNodes: 100_000 };

export interface Finding {
  readonly verdict: Verdict;
  readonly nodes: number;
  /** The moves of the best line, whether it wins or not. */
  moves(): string[];
}

export type Finder<Game> = (game: Game, effort: Effort) => Work<Finding>;

export interface SolverParts<Game> {
  readonly budgets: Budgets;
  readonly solution: (game: Game, maxNodes: number) => Work<Solution>;
  readonly verdict: (game: Game, maxNodes: number) => Work<Verdict>;
  readonly isWinnable: (game: Game) => Work<boolean>;
  /** A winning line. If none is found, the line that clears the most cards in the search `withoutAWin`. */
  readonly plan: (game: Game) => Work<Plan>;
}

/**
 * Every call uses `budget`, which must be large enough to decide any deal. Then the choice of winnable seeds
 * depends only on the rules, and tuning the search cannot change it.
 */
export function solverPartsOf<Game>(
  find: Finder<Game>,
  budget: number,
  withoutAWin = SHORT_SEARCH,
): SolverParts<Game> {
  function* solution(game: Game, maxNodes: number): Work<Solution> {
    const found = yield* find(game, { maxNodes, shortens: true });
    const { verdict, nodes } = found;
    return { verdict, moves: verdict === 'winnable' ? found.moves() : [], nodes };
  }

  function* verdict(game: Game, maxNodes: number): Work<Verdict> {
    return (yield* find(game, { maxNodes })).verdict;
  }

  return {
    budgets: { solve: budget, position: budget, seed: budget },
    solution,
    verdict,
    *isWinnable(game) {
      return (yield* verdict(game, budget)) === 'winnable';
    },
    *plan(game) {
      const { verdict, moves } = yield* solution(game, budget);
      if (verdict === 'winnable') return { verdict, moves };
      const best = yield* find(game, { ...withoutAWin, playsOn: true });
      return { verdict, moves: best.moves() };
    },
  };
}
