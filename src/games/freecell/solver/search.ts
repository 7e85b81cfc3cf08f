import { BucketQueue } from '../../../core/search/bucket-queue.js';
import type { Work } from '../../../core/slices.js';
import type { Verdict } from '../../../core/solver.js';
import type { Position } from '../engine/position.js';
import { listMoves, MOST_MOVES } from './board-moves.js';
import { Board, STAGES } from './board.js';
import { Estimator, type Weights } from './estimate.js';
import { stepOf, type Step } from './line.js';
import { KNOWN, ROOT, Tree } from './tree.js';

const PRIORITIES = 1 << 13;
const NODES_AT_ONCE = 500;
const STALE_SHIFT = 5;

/** The order in which boards are tried. It decides how soon a win is found and how long it is, never if one exists. */
export interface Tuning {
  readonly weights: Weights;
  /** The cost of each step taken, which keeps lines short. */
  readonly step: number;
  /** The cost of each 32 boards met at the same `stage`, which gets the search out of a dead end with much room in it. */
  readonly stale: number;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** They win, or else send up as many cards as any that were found. Safe cards are left out. */
  readonly steps: readonly Step[];
  readonly nodes: number;
}

/** Best first, and through no board twice: when none is left to try, no win exists. */
class Search {
  readonly #tuning: Tuning;
  readonly #estimator: Estimator;
  readonly #maxNodes: number;
  readonly #board: Board;
  readonly #child: Board;
  readonly #tree: Tree;
  readonly #queue = new BucketQueue(PRIORITIES);
  readonly #moves = new Uint16Array(MOST_MOVES);
  readonly #boardsByStage = new Int32Array(STAGES);
  #nodes = 0;
  /** The first node to have had the fewest cards left. */
  #best = ROOT;
  #fewestLeft: number;

  constructor(position: Position, tuning: Tuning, maxNodes: number) {
    this.#tuning = tuning;
    this.#maxNodes = maxNodes;
    this.#board = Board.of(position);
    this.#board.sendSafeCards();
    this.#child = this.#board.clone();
    this.#estimator = new Estimator(tuning.weights, this.#board);
    this.#tree = new Tree(this.#board);
    this.#fewestLeft = this.#board.cardsLeft();
    this.#queue.push(ROOT, 0);
  }

  *run(): Work<Outcome> {
    let verdict: Verdict | undefined;
    while (!verdict) {
      const before = this.#nodes;
      const isFull = this.#tree.isCrowded() && !(yield* this.#tree.grow());
      verdict = isFull ? 'unknown' : this.#advance(before + NODES_AT_ONCE);
      yield this.#nodes - before;
    }
    return { verdict, steps: this.#stepsTo(this.#best), nodes: this.#nodes };
  }

  /** Undefined when it has only paused. */
  #advance(pauseAt: number): Verdict | undefined {
    while (this.#fewestLeft) {
      if (this.#nodes >= pauseAt || this.#tree.isCrowded()) return undefined;
      const node = this.#queue.pop();
      if (node < 0) return 'unwinnable';
      if (!this.#expand(node)) return 'unknown';
    }
    return 'winnable';
  }

  /** False when the budget ran out. */
  #expand(parent: number): boolean {
    const tree = this.#tree;
    const child = this.#child;
    tree.load(parent, this.#board);
    const count = listMoves(this.#board, this.#moves);
    const { step, stale } = this.#tuning;
    const spent = tree.depthOf(parent) * step;
    this.#estimator.lookFrom(this.#board);

    for (let index = 0; index < count && this.#fewestLeft; index++) {
      if (this.#nodes + 1 > this.#maxNodes) return false;
      this.#nodes++;
      child.copy(this.#board).play(this.#moves[index]);
      child.sendSafeCards();
      const node = tree.add(child, parent, this.#moves[index]);
      if (node === KNOWN) continue;
      const staleness = (this.#boardsByStage[child.stage]++ * stale) >> STALE_SHIFT;
      this.#queue.push(node, spent + staleness + this.#estimator.estimate(child));
      if (child.cardsLeft() < this.#fewestLeft) {
        this.#fewestLeft = child.cardsLeft();
        this.#best = node;
      }
    }
    return true;
  }

  #stepsTo(last: number): Step[] {
    const tree = this.#tree;
    const steps: Step[] = [];
    for (let node = last; node !== ROOT; node = tree.parentOf(node)) {
      tree.load(tree.parentOf(node), this.#board);
      steps.push(stepOf(this.#board, tree.moveTo(node)));
    }
    return steps.reverse();
  }
}

export const search = (position: Position, tuning: Tuning, maxNodes: number): Work<Outcome> =>
  new Search(position, tuning, maxNodes).run();
