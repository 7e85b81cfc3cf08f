import { COLUMN_COUNT, HOME, type Board } from './board.js';
import { EMPTY_COLUMN, FOUNDATION, FREE_CELL, NO_CARD, oppositeOf, packMove, twinOf } from './codes.js';

/** A column takes two cards at most, and a pile has at most three moves to a place that holds none. */
export const MOST_MOVES = COLUMN_COUNT * 2 + HOME * 3;

/** Whether a card, with those on it, is a run of no more than `longest`. */
function canMove({ piles, tops, heads }: Board, card: number, longest: number): boolean {
  const top = tops[piles[card]];
  return top !== NO_CARD && heads[top] === heads[card] && (card >> 2) - (top >> 2) < longest;
}

/**
 * Writes a board's moves into `moves`, and gives their number.
 *
 * Two sorts of legal move are left out, and no position is out of reach for it:
 * - Those that differ only in the order of the piles, which no rule looks at. One free cell and one empty
 *   column stand for all, and no whole column goes to an empty one.
 * - Part of a run to an empty column. Any run's move is short for moves of single cards, and a single
 *   card can go by way of a free cell; with none, its move is listed.
 */
export function listMoves(board: Board, moves: Uint16Array): number {
  const { tops, heads, bases, homes, pileCount, freeCells, emptyColumns } = board;
  const longest = (freeCells + 1) << emptyColumns;
  let count = 0;
  for (let pile = 0; pile < pileCount; pile++) {
    const top = tops[pile];
    if (top === NO_CARD) continue;
    if (homes[top & 3] === top >> 2) moves[count++] = packMove(top, FOUNDATION);
    if (pile >= COLUMN_COUNT) {
      if (emptyColumns) moves[count++] = packMove(top, EMPTY_COLUMN);
      continue;
    }

    if (freeCells) moves[count++] = packMove(top, FREE_CELL);
    if (emptyColumns) {
      const head = heads[top];
      if (bases[head] !== NO_CARD && canMove(board, head, longest >> 1))
        moves[count++] = packMove(head, EMPTY_COLUMN);
      if (!freeCells && head !== top) moves[count++] = packMove(top, EMPTY_COLUMN);
    }
    const child = oppositeOf(top) - 4;
    if (child < 0) continue;
    if (canMove(board, child, longest)) moves[count++] = packMove(child, top);
    if (canMove(board, twinOf(child), longest)) moves[count++] = packMove(twinOf(child), top);
  }
  return count;
}
