// The search's view of Pyramid, TriPeaks and Golf: a table to clear with the help of a stock, packed into
// integers.

export interface Board {
  /** The cards on the table. The game is won at 0. */
  readonly table: number;
  /** The state of the stock and the waste, apart from `time`. */
  readonly talon: number;
  /** How far the stock has been turned, below 65,535. */
  readonly time: number;
}

/** Receives a board that is one step further. The board with the lowest `order` is tried first. */
export type Offer = (table: number, talon: number, time: number, order: number) => void;

/**
 * A step is one move, together with the draws that the move needs. Every step takes at least one card out of
 * play, so a line never repeats a board.
 *
 * If two boards differ only in time, the earlier board can become the later board by drawing. So a puzzle
 * offers each move only at its earliest time, and the search visits a board again only if it reaches that
 * board at an earlier time.
 */
export interface Puzzle {
  readonly start: Board;
  /** False when the stock can be turned as often as any line needs, so that time cannot run out. */
  readonly isTimed: boolean;
  /** Two talons may share a key only if they are equally good with the same table. */
  talonKey(talon: number): number;
  cardsLeft(table: number): number;
  /** True only if no line from the board wins before the time `deadline`. */
  isLost(board: Board, deadline: number): boolean;
  /**
   * Offers the steps from a board. It may leave some out, as long as a best line begins with an offered step.
   */
  expand(board: Board, offer: Offer): void;
}
