// From the search's steps, which name cards, to the engine's moves, which name piles.
import { formatMove, type Move } from '../engine/moves.js';
import { CELLS, COLUMNS, FOUNDATIONS, type Position } from '../engine/position.js';
import { Board, COLUMN_COUNT, HOME } from './board.js';
import { cardMoved, FOUNDATION, NO_CARD, packMove, targetOf } from './codes.js';

const pileNamed = (pile: number) => (pile < COLUMN_COUNT ? COLUMNS[pile] : CELLS[pile - COLUMN_COUNT]);

/** Converts a step to a move. The board's piles must be in the same order as the position's piles. */
export function engineMove(board: Board, step: number): Move {
  const card = cardMoved(step);
  const to = board.pileFor(targetOf(step));
  return {
    from: pileNamed(board.piles[card]),
    to: to === HOME ? FOUNDATIONS[card & 3] : pileNamed(to),
    count: board.depthOf(card) + 1,
  };
}

/**
 * Between the steps, safe cards go to the foundations in the order of `safeMove`, so `auto-move` never leaves
 * the line.
 */
export function movesAlong(position: Position, steps: readonly number[]): string[] {
  const board = new Board(position);
  const moves: string[] = [];
  for (let taken = 0; ;) {
    const safe = board.safeCard();
    const step = safe === NO_CARD ? steps.at(taken++) : packMove(safe, FOUNDATION);
    if (step === undefined) return moves;
    moves.push(formatMove(engineMove(board, step)));
    board.play(step);
  }
}
