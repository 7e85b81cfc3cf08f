// What a game's solver is made from, once it can find a line for a `Game`.
import type { Plan } from '../plan-book.js';
import type { Work } from '../slices.js';
import type { Budgets } from '../solver-calls.js';
import type { Solution, Verdict } from '../solver.js';
import type { Effort } from './search.js';

/** Five times as many shorten a win by a move or two, and take three times as long. */
const POLISH_NODES = 20_000;
const NODES_PAST_WINNING = 100_000;

export interface Finding {
  readonly verdict: Verdict;
  readonly nodes: number;
  /** Those of the best line, whether it wins or not. */
  moves(): string[];
}

export type Finder<Game> = (game: Game, effort: Effort) => Work<Finding>;

export interface Answers<Game> {
  readonly budgets: Budgets;
  readonly solution: (game: Game, maxNodes: number) => Work<Solution>;
  readonly verdict: (game: Game, maxNodes: number) => Work<Verdict>;
  readonly isWinnable: (game: Game) => Work<boolean>;
  /** A win, or failing that a line that clears as many cards as a short search can. */
  readonly plan: (game: Game) => Work<Plan>;
}

/**
 * `budget` serves every call, and must be enough to decide a deal. The seeds that are found then rest
 * on the rules alone, and the search can be retuned without changing them.
 */
export function answersOf<Game>(find: Finder<Game>, budget: number): Answers<Game> {
  function* solution(game: Game, maxNodes: number): Work<Solution> {
    const found = yield* find(game, { maxNodes, polishNodes: POLISH_NODES });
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
      const best = yield* find(game, { maxNodes: NODES_PAST_WINNING, playsOn: true });
      return { verdict, moves: best.moves() };
    },
  };
}
