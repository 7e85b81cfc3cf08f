// A seed and a difficulty must give the same deal in every release, so this player cannot change.
// test/data/freecell-seeds.json checks that.
import type { Random } from '../../../core/random.js';
import type { Position } from '../engine/position.js';
import { listMoves, MAX_MOVES } from './board-moves.js';
import { Board } from './board.js';
import { cardMoved, DECK_SIZE, FOUNDATION, targetOf } from './codes.js';
import { Estimator, type Weights } from './estimate.js';

const CASUAL_WEIGHTS: Weights = {
  card: 10,
  loose: 12,
  level: 2,
  blocker: 10,
  onBlocker: 3,
  overNext: 4,
  overLowest: 6,
  column: 32,
  lowFoot: 3,
  cell: 30,
  cramped: 24,
  split: 12,
  baresNext: 26,
  baresFit: 24,
};
/** A random number below this is added to the cost of each move. */
const NOISE = 24;
const NO_MOVE = -1;

/** Makes the move that looks best at a glance, with some random error. It does not plan, and never undoes. */
export class CasualPlayer {
  readonly #board: Board;
  readonly #estimator: Estimator;
  readonly #random: Random;
  readonly #moves = new Uint16Array(MAX_MOVES);
  /**
   * For each card, `workLeft` when the card last moved. Except to a foundation, the card cannot move again
   * until less work is left, so every game ends.
   */
  readonly #movedAt = new Uint8Array(DECK_SIZE);

  constructor(position: Position, random: Random) {
    this.#board = new Board(position, 1);
    this.#board.save(0);
    this.#estimator = new Estimator(this.#board, CASUAL_WEIGHTS);
    this.#random = random;
  }

  /**
   * Plays the position once, and returns whether it was won. Every move except the safe moves is added to
   * `steps`.
   */
  play(steps?: number[]): boolean {
    const board = this.#board;
    board.restore(0);
    this.#movedAt.fill(0);
    for (board.sendSafeCards(); board.workLeft; board.sendSafeCards()) {
      const move = this.#choose();
      if (move === NO_MOVE) return false;
      board.play(move);
      this.#movedAt[cardMoved(move)] = board.workLeft;
      steps?.push(move);
    }
    return true;
  }

  #choose(): number {
    const { workLeft } = this.#board;
    const count = listMoves(this.#board, this.#moves);
    let best = NO_MOVE;
    let lowest = Infinity;
    this.#estimator.evaluate();
    for (let index = 0; index < count; index++) {
      const move = this.#moves[index];
      if (this.#movedAt[cardMoved(move)] === workLeft && targetOf(move) !== FOUNDATION) continue;
      const cost = this.#estimator.costOf(move) + this.#random(NOISE);
      if (cost >= lowest) continue;
      lowest = cost;
      best = move;
    }
    return best;
  }
}
