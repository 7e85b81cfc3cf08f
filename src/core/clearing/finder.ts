// What a game's solver is made from, once it can find a line for a `Game`.
import type { Plan } from '../plan-book.js';
import type { Work } from '../slices.js';
import type { Budgets } from '../solver-calls.js';
import type { Solution, Verdict } from '../solver.js';
import type { Effort } from './search.js';

const MAX_NODES = 5_000_000;
const POLISH_NODES = 100_000;
const NODES_PAST_WINNING = 100_000;

/** One budget for all, as it decides practically every deal. So a seed's winnable deal rests on the rules alone. */
export const BUDGETS: Budgets = { solve: MAX_NODES, position: MAX_NODES, seed: MAX_NODES };

export interface Finding {
  readonly verdict: Verdict;
  readonly nodes: number;
  /** Those of the best line, whether it wins or not. */
  moves(): string[];
}

export type Finder<Game> = (game: Game, effort: Effort) => Work<Finding>;

export interface Answers<Game> {
  readonly solution: (game: Game, maxNodes: number) => Work<Solution>;
  readonly verdict: (game: Game, maxNodes: number) => Work<Verdict>;
  readonly isWinnable: (game: Game) => Work<boolean>;
  /** A win, or failing that a line that clears as many cards as a short search can. */
  readonly plan: (game: Game) => Work<Plan>;
}

export function answersOf<Game>(find: Finder<Game>): Answers<Game> {
  function* solution(game: Game, maxNodes: number): Work<Solution> {
    const found = yield* find(game, { maxNodes, polishNodes: POLISH_NODES });
    const { verdict, nodes } = found;
    return { verdict, moves: verdict === 'winnable' ? found.moves() : [], nodes };
  }

  function* verdict(game: Game, maxNodes: number): Work<Verdict> {
    return (yield* find(game, { maxNodes })).verdict;
  }

  return {
    solution,
    verdict,
    *isWinnable(game) {
      return (yield* verdict(game, MAX_NODES)) === 'winnable';
    },
    *plan(game) {
      const { verdict, moves } = yield* solution(game, MAX_NODES);
      if (verdict === 'winnable') return { verdict, moves };
      const best = yield* find(game, { maxNodes: NODES_PAST_WINNING, playsOn: true });
      return { verdict, moves: best.moves() };
    },
  };
}
