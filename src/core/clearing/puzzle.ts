// A game of clearing a table with the help of a stock, as the search sees it: in whole numbers.

export interface Board {
  /** The cards on the table. The game is won at 0. */
  readonly table: number;
  /** What else matters of the stock and the waste. */
  readonly talon: number;
  /** How far the stock has been turned, below 65,535. */
  readonly time: number;
}

/** Takes a board that is one step on. Of several, the one with the lowest `order` is tried first. */
export type Offer = (table: number, talon: number, time: number, order: number) => void;

/**
 * A step is the turning of the stock that a move needs, and then that move. It takes at least one card
 * out of play, so no line comes back to a board.
 *
 * Of two boards that differ only in time, the earlier can do all that the later can, by drawing until
 * it has caught up. So a puzzle offers each move only at its earliest time, and the search enters a
 * board again only if it comes to it earlier.
 */
export interface Puzzle {
  readonly start: Board;
  /** False when the stock can be turned as often as any line needs, so that time cannot run out. */
  readonly isTimed: boolean;
  /** Equal only for talons that are as good as each other beside one table. */
  talonKey(talon: number): number;
  cardsLeft(table: number): number;
  /** True only if no line from the board wins before the time `deadline`. */
  isLost(board: Board, deadline: number): boolean;
  /** Offers enough of the steps from a board that a best line begins with one of them. */
  expand(board: Board, offer: Offer): void;
}
