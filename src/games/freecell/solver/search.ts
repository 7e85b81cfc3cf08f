import type { Work } from '../../../core/slices.js';
import type { Verdict } from '../../../core/solver.js';
import type { Position } from '../engine/position.js';
import { listMoves, MAX_MOVES } from './board-moves.js';
import { Board } from './board.js';
import { Estimator, STAGES, type Weights } from './estimate.js';
import { Frontier, moveOf, nodeOf } from './frontier.js';
import { KNOWN, ROOT, Tree } from './tree.js';

export const DEFAULT_NODES = 5_000_000;

const NODES_AT_ONCE = 250;
/** Halves the costs, so that the queue needs fewer buckets. */
const PRIORITY_SHIFT = 1;
/**
 * Most branches start from a recent board, and copying a saved board is much cheaper than decoding its key.
 * A decoded board has its piles in another order, which changes the order of its moves. So this number is part
 * of the search's order and cannot change: see `QUICK`.
 */
const BOARDS_KEPT = 128;

/**
 * The order in which boards are tried. It affects how soon a win is found and how long the win is, but never
 * whether a win exists.
 */
export interface Tuning {
  readonly weights: Weights;
  /** The cost of each step taken, which keeps lines short. */
  readonly step: number;
  /**
   * The cost of having seen many boards with the same loose cards. It pushes the search out of a large dead
   * end.
   */
  readonly stale: number;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** The steps of a win, or else of the line that got furthest. The moves of safe cards are left out. */
  readonly steps: readonly number[];
  readonly nodes: number;
}

/**
 * Grows by one for each of the first ten boards, then by three for each doubling. Faster growth would
 * outweigh the estimate.
 */
const stalenessOf = (boards: number) => Math.min(boards, 10) + 3 * (32 - Math.clz32(boards >> 3));

/**
 * A best-first search that visits no board twice. When no move is left to try, no win exists. A move waits in
 * the queue with an estimated cost, and its board is built only when the move is taken out.
 */
class Search {
  readonly #tuning: Tuning;
  readonly #maxNodes: number;
  readonly #board: Board;
  readonly #estimator: Estimator;
  readonly #tree: Tree;
  readonly #frontier = new Frontier();
  readonly #moves = new Uint16Array(MAX_MOVES);
  readonly #boardsByStage = new Int32Array(STAGES);
  /** The node whose board is saved in each slot. */
  readonly #kept = new Int32Array(BOARDS_KEPT);
  /** The node that `#board` currently holds, if any. */
  #current = ROOT;
  #nodes = 0;
  /** The first node that reached the lowest `workLeft` so far. */
  #best = ROOT;
  #leastLeft = Infinity;

  constructor(position: Position, tuning: Tuning, maxNodes: number) {
    this.#tuning = tuning;
    this.#maxNodes = maxNodes;
    this.#board = new Board(position, BOARDS_KEPT);
    this.#board.sendSafeCards();
    this.#estimator = new Estimator(this.#board, tuning.weights);
    this.#tree = new Tree(this.#board);
    this.#expand(ROOT);
  }

  *run(): Work<Outcome> {
    let verdict: Verdict | undefined;
    while (!verdict) {
      const before = this.#nodes;
      const hasRoom = !this.#tree.isFull || (yield* this.#tree.grow());
      verdict = hasRoom ? this.#advance(before + NODES_AT_ONCE) : 'unknown';
      yield this.#nodes - before;
    }
    return { verdict, steps: this.#stepsTo(this.#best), nodes: this.#nodes };
  }

  /** Returns undefined when the search has only paused. */
  #advance(pauseAt: number): Verdict | undefined {
    const board = this.#board;
    while (this.#leastLeft) {
      if (this.#nodes >= pauseAt || this.#tree.isFull) return undefined;
      const branch = this.#frontier.pop();
      if (!branch) return 'unwinnable';
      if (this.#nodes + 1 > this.#maxNodes || this.#frontier.isFull) return 'unknown';
      this.#nodes++;
      this.#show(nodeOf(branch));
      board.play(moveOf(branch));
      board.sendSafeCards();
      this.#current = this.#tree.add(board, nodeOf(branch), moveOf(branch));
      if (this.#current !== KNOWN) this.#expand(this.#current);
    }
    return 'winnable';
  }

  #show(node: number): void {
    if (node === this.#current) return;
    if (this.#kept[node % BOARDS_KEPT] === node) return this.#board.restore(node % BOARDS_KEPT);
    this.#tree.load(node, this.#board);
    this.#keep(node);
  }

  #keep(node: number): void {
    this.#kept[node % BOARDS_KEPT] = node;
    this.#board.save(node % BOARDS_KEPT);
  }

  #expand(node: number): void {
    const estimator = this.#estimator;
    const { step, stale } = this.#tuning;
    const { workLeft } = this.#board;
    if (workLeft < this.#leastLeft) {
      this.#leastLeft = workLeft;
      this.#best = node;
    }
    this.#keep(node);
    const cost = this.#tree.depthOf(node) * step + estimator.evaluate();
    this.#boardsByStage[estimator.stage]++;
    const count = listMoves(this.#board, this.#moves);
    for (let index = 0; index < count; index++) {
      const move = this.#moves[index];
      const staleness = stalenessOf(this.#boardsByStage[estimator.stageAfter(move)]) * stale;
      this.#frontier.push(node, move, (cost + staleness + estimator.costOf(move)) >> PRIORITY_SHIFT);
    }
  }

  #stepsTo(last: number): number[] {
    const steps: number[] = [];
    for (let node = last; node !== ROOT; node = this.#tree.parentOf(node))
      steps.push(this.#tree.moveTo(node));
    return steps.reverse();
  }
}

export const search = (position: Position, tuning: Tuning, maxNodes: number): Work<Outcome> =>
  new Search(position, tuning, maxNodes).run();
