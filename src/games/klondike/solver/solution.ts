// The search, as it is asked about a `Game`.
import type { Reviewer } from '../../../core/review.js';
import type { Work } from '../../../core/slices.js';
import type { Solution, Verdict } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { Board } from './board.js';
import { realMoves } from './real-moves.js';
import { DEFAULT_NODES, search } from './search.js';
import { shorten } from './shorten.js';

/** For the calls that look at many positions of one game. */
export const NODES_PER_POSITION = 1_000_000;

export function* verdictWithin({ position, rules }: Game, maxNodes: number): Work<Verdict> {
  return (yield* search(Board.of(position, rules), maxNodes)).verdict;
}

export function* solution({ position, rules }: Game, maxNodes: number): Work<Solution> {
  const { verdict, line, nodes } = yield* search(Board.of(position, rules), maxNodes);
  return { verdict, moves: realMoves(position, rules, yield* shorten(position, rules, line)), nodes };
}

export const reviewer: Reviewer<Game> = {
  quick: (game) => verdictWithin(game, NODES_PER_POSITION),
  thorough: (game) => solution(game, DEFAULT_NODES),
};
