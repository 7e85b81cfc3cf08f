import type { Board } from './board.js';
import { KeyTable } from './key-table.js';
import { TALON_SIZE } from './layout.js';

const FORGOTTEN = 1;

/**
 * Measures how many draws are still possible, and is always more than `FORGOTTEN`. If two boards share a key,
 * the board with more slack can become the other board by drawing, so it is at least as good.
 */
function slackOf(board: Board): number {
  return 2 + (board.layout.limited ? (board.recycles + 1) * (TALON_SIZE + 1) - board.cursor : 0);
}

/** A set of boards of one layout. */
export class Visited extends KeyTable {
  /** Returns false if the set already holds the same key with at least as much slack. */
  add(board: Board): boolean {
    const low = board.keyLow();
    const high = board.keyHigh();
    const slack = slackOf(board);
    if (this.get(low, high) >= slack) return false;
    this.set(low, high, slack);
    return true;
  }

  forget(board: Board): void {
    this.set(board.keyLow(), board.keyHigh(), FORGOTTEN);
  }
}
