// The search, as it is asked about a `Game`.
import type { Work } from '../../../core/slices.js';
import { solverCalls, type Searches } from '../../../core/solver-calls.js';
import type { SeekOptions, Solution, Verdict } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { findHint, type Hint } from './hint.js';
import { replay } from './line.js';
import { search } from './search.js';
import { QUICK } from './tunings.js';

export interface FindWinnableOptions extends SeekOptions, RuleOptions {}

function* verdict({ position }: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(position, QUICK, maxNodes)).verdict;
}

function* solution({ position }: Game, maxNodes: number): Work<Solution> {
  const { verdict, steps, nodes } = yield* search(position, QUICK, maxNodes);
  return { verdict, moves: verdict === 'winnable' ? (yield* replay(position, steps)).moves : [], nodes };
}

export const searches: Searches<Game, Hint> = {
  budgets: { solve: 2_000_000, position: 500_000, seed: 50_000 },
  solution,
  verdict,
  hint: findHint,
  grader: () => ({
    thresholds: { easy: 100, medium: 30, hard: 4 },
    casualGames: () => () => false,
    *prove(game) {
      return (yield* verdict(game, 50_000)) === 'winnable';
    },
  }),
};

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
