// Adapts the search to the shared solver interface, which takes a `Game`.
import type { Work } from '../../../core/slices.js';
import { solverCalls, type Searches } from '../../../core/solver-calls.js';
import type { SeedSearchOptions, Solution, Verdict } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { raterFor } from './rater.js';
import { findHint, type Hint } from './hint.js';
import { layoutOf } from './layout.js';
import { BUDGETS, search } from './search.js';
import { shortMoves } from './shorten.js';
import { tactics } from './tactics.js';

export interface FindWinnableOptions extends SeedSearchOptions, RuleOptions {}

function* verdict(game: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(game, maxNodes)).verdict;
}

function* solution(game: Game, maxNodes: number): Work<Solution> {
  const { verdict, line, nodes } = yield* search(game, maxNodes);
  const moves = verdict === 'winnable' ? yield* shortMoves(layoutOf(game.position), line) : [];
  return { verdict, moves, nodes };
}

export const searches: Searches<Game, Hint> = {
  budgets: BUDGETS,
  solution,
  verdict,
  hint: findHint,
  rater: raterFor,
  tactics,
};

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
