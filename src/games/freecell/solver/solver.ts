// Adapts the search to the shared solver interface, which takes a `Game`.
import type { Work } from '../../../core/slices.js';
import { solverCalls, type Searches } from '../../../core/solver-calls.js';
import type { SeedSearchOptions, Solution, Verdict } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { raterFor } from './rater.js';
import { findHint, type Hint } from './hint.js';
import { movesAlong } from './line.js';
import { DEFAULT_NODES, search } from './search.js';
import { QUICK } from './tunings.js';
import { tactics } from './tactics.js';

export interface FindWinnableOptions extends SeedSearchOptions, RuleOptions {}

function* verdict({ position }: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(position, QUICK, maxNodes)).verdict;
}

function* solution({ position }: Game, maxNodes: number): Work<Solution> {
  const { verdict, steps, nodes } = yield* search(position, QUICK, maxNodes);
  return { verdict, moves: verdict === 'winnable' ? movesAlong(position, steps) : [], nodes };
}

export const searches: Searches<Game, Hint> = {
  // `seed` can never change: see `QUICK`.
  budgets: { solve: DEFAULT_NODES, position: 500_000, seed: 200_000 },
  solution,
  verdict,
  hint: findHint,
  rater: raterFor,
  tactics,
};

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
