import type { Board } from './board.js';
import { KeyTable } from './key-table.js';
import { TALON_SIZE } from './layout.js';

const FORGOTTEN = 1;

/**
 * How much of the stock's turning is still ahead; always more than `FORGOTTEN`. Of two boards with
 * one key, the one with more slack can become the other by drawing, so it can do all that one can.
 */
function slackOf(board: Board): number {
  return 2 + (board.layout.limited ? (board.recycles + 1) * (TALON_SIZE + 1) - board.cursor : 0);
}

/** A set of boards of one layout. */
export class Visited extends KeyTable {
  /** False when the board, or one with as much slack, was already there. */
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
