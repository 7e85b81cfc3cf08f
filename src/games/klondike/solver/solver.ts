// Adapts the search to the shared solver interface, which takes a `Game`.
import type { Work } from '../../../core/slices.js';
import { solverCalls, type Searches } from '../../../core/solver-calls.js';
import type { SeedSearchOptions, Solution, Verdict } from '../../../core/solver.js';
import { engine, type Game } from '../engine/game.js';
import type { RuleOptions } from '../engine/rules.js';
import { richestLine } from './best-score.js';
import { Board } from './board.js';
import { raterFor } from './rater.js';
import { findHint, type Hint } from './hint.js';
import { realMoves } from './real-moves.js';
import { DEFAULT_NODES, search } from './search.js';
import { shorten } from './shorten.js';
import { tactics } from './tactics.js';

export interface FindWinnableOptions extends SeedSearchOptions, RuleOptions {}

function* verdict({ position, rules }: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(Board.of(position, rules), maxNodes)).verdict;
}

function* seedVerdict({ position, rules }: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(Board.of(position, rules), maxNodes, 'frozen')).verdict;
}

function* solution({ position, rules }: Game, maxNodes: number): Work<Solution> {
  const { verdict, line, nodes } = yield* search(Board.of(position, rules), maxNodes);
  return { verdict, moves: realMoves(position, rules, yield* shorten(position, rules, line)), nodes };
}

/** Only Vegas scoring pays for a game that is not won. */
function* scoringMoves(game: Game): Work<string[] | null> {
  const { position, rules } = game;
  if (rules.scoring !== 'vegas') return null;
  const { verdict, moves } = yield* solution(game, DEFAULT_NODES);
  if (verdict === 'winnable') return moves;
  return realMoves(position, rules, yield* richestLine(Board.of(position, rules)));
}

export const searches: Searches<Game, Hint> = {
  budgets: { solve: DEFAULT_NODES, position: 1_000_000, seed: 50_000 },
  solution,
  verdict,
  seedVerdict,
  scoringMoves,
  hint: findHint,
  rater: raterFor,
  tactics,
};

export const solver = solverCalls<Game, Hint, FindWinnableOptions>(engine, searches);
