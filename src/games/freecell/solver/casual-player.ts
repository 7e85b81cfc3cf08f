// A seed keeps its graded deal in every release, so this player can never be retuned:
// test/data/freecell-seeds.json pins it.
import type { Random } from '../../../core/random.js';
import type { Position } from '../engine/position.js';
import { listMoves, MOST_MOVES } from './board-moves.js';
import { Board } from './board.js';
import { cardMoved, DECK_SIZE, FOUNDATION, targetOf } from './codes.js';
import { Estimator, type Weights } from './estimate.js';

const TASTE: Weights = {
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
/** The most by which a move is misjudged. */
const WHIM = 24;
const NO_MOVE = -1;

/** Makes the move that looks best at a glance, give or take a whim. It plans nothing and never undoes. */
export class CasualPlayer {
  readonly #board: Board;
  readonly #estimator: Estimator;
  readonly #random: Random;
  readonly #moves = new Uint16Array(MOST_MOVES);
  /** For each card, the work that was left when it last moved. It waits until there is less, so every game ends. */
  readonly #movedAt = new Uint8Array(DECK_SIZE);

  constructor(position: Position, random: Random) {
    this.#board = new Board(position, 1);
    this.#board.save(0);
    this.#estimator = new Estimator(this.#board, TASTE);
    this.#random = random;
  }

  /** Plays the position once more, and says if it won. `steps` is given all its moves but the safe ones. */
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
    this.#estimator.look();
    for (let index = 0; index < count; index++) {
      const move = this.#moves[index];
      if (this.#movedAt[cardMoved(move)] === workLeft && targetOf(move) !== FOUNDATION) continue;
      const cost = this.#estimator.costOf(move) + this.#random(WHIM);
      if (cost >= lowest) continue;
      lowest = cost;
      best = move;
    }
    return best;
  }
}
