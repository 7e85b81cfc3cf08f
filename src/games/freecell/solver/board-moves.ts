import {
  buildsOn,
  COLUMN_COUNT,
  HOME,
  kindOf,
  KINDS,
  packMove,
  parentKindOf,
  PILE_SIZE,
  type Board,
} from './board.js';

/** A pile has at most one move to each other column, and three more: up, to a cell, and to an empty column. */
export const MOST_MOVES = HOME * (COLUMN_COUNT + 3);

/** For each kind of card, a bit for each column that ends in one. */
const takers = new Uint8Array(KINDS);

const highestBit = (bits: number) => 31 - Math.clz32(bits);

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
  const { cards, lengths, homes, pileCount } = board;
  let freeCell = 0;
  let freeCells = 0;
  let emptyColumn = 0;
  let emptyColumns = 0;
  for (let kind = 0; kind < KINDS; kind++) takers[kind] = 0;
  for (let pile = 0; pile < pileCount; pile++) {
    if (lengths[pile]) {
      if (pile < COLUMN_COUNT) takers[kindOf(board.top(pile))] |= 1 << pile;
    } else if (pile < COLUMN_COUNT) {
      emptyColumn = pile;
      emptyColumns++;
    } else {
      freeCell = pile;
      freeCells++;
    }
  }
  const longestRun = (freeCells + 1) << emptyColumns;

  let listed = 0;
  for (let from = 0; from < pileCount; from++) {
    const length = lengths[from];
    if (!length) continue;
    const end = from * PILE_SIZE + length;
    const top = cards[end - 1];
    const isCell = from >= COLUMN_COUNT;
    if (freeCells && !isCell) moves[listed++] = packMove(from, freeCell, 1);
    for (let count = 1; count <= longestRun; count++) {
      const card = cards[end - count];
      const isWholeRun = count === length || !buildsOn(card, cards[end - count - 1]);
      const fitsEmptyColumn = emptyColumns && count * 2 <= longestRun && (count < length || isCell);
      if (fitsEmptyColumn && (isWholeRun || (count === 1 && !freeCells)))
        moves[listed++] = packMove(from, emptyColumn, count);
      for (let columns = takers[parentKindOf(card)]; columns; columns ^= 1 << highestBit(columns)) {
        moves[listed++] = packMove(from, highestBit(columns), count);
      }
      if (isWholeRun) break;
    }
    if (homes[top & 3] === top >> 2) moves[listed++] = packMove(from, HOME, 1);
  }
  return listed;
}
