import { COLUMN_COUNT, HOME, type Board } from './board.js';
import { EMPTY_COLUMN, FOUNDATION, FREE_CELL, NO_CARD, oppositeOf, packMove, twinOf } from './codes.js';

/**
 * At most two cards can go onto each column, and each pile has at most three moves to a foundation, a cell or
 * an empty column.
 */
export const MAX_MOVES = COLUMN_COUNT * 2 + HOME * 3;

/** Whether a card and the cards on it form a run of at most `longest` cards. */
function canMove({ piles, tops, heads }: Board, card: number, longest: number): boolean {
  const top = tops[piles[card]];
  return top !== NO_CARD && heads[top] === heads[card] && (card >> 2) - (top >> 2) < longest;
}

/**
 * Writes a board's moves into `moves`, and returns how many there are.
 *
 * Two sorts of legal move are left out, and every position can still be reached without them:
 * - Moves that only change the order of the piles, which no rule depends on. The first free cell and the
 *   first empty column stand for all the others, and a whole column never moves to an empty column.
 * - Moves of part of a run to an empty column. Moving a run is short for several moves of single cards, and a
 *   single card can go through a free cell. If no cell is free, the single card's move is listed.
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
