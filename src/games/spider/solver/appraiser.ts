import { KING } from '../../../core/cards.js';
import { COLUMN_COUNT, rankIn, STEP_BITS, stepOf } from './codes.js';
import { EMPTY, type ColumnId } from './columns.js';
import { costOfColumn, disorderOfLink } from './evaluation.js';
import type { CostQueue } from './queue.js';
import type { Node, Tree } from './tree.js';

/**
 * The cost of an empty column that blocks a deal. It is more than the cost of most ways to fill the column.
 */
const COST_OF_GAP = 60;

export interface Aim {
  /** The cards that are about to be dealt. If given, each column is judged as it will be after the deal. */
  readonly deal?: readonly number[];
  /** Whether a run may be split for any reason, and not only to make a longer run. */
  readonly splitsRuns: boolean;
}

/**
 * Chooses the moves that are worth trying from a position, and computes their costs without making them. It
 * skips moves, so it cannot prove a loss.
 */
export class Appraiser {
  readonly #tree: Tree;
  readonly #deal: readonly number[] | undefined;
  readonly #splitsRuns: boolean;
  /** The cost of each column of the position that is being appraised. */
  readonly #costs = new Int32Array(COLUMN_COUNT);

  constructor(tree: Tree, { deal, splitsRuns }: Aim) {
    this.#tree = tree;
    this.#deal = deal;
    this.#splitsRuns = splitsRuns;
  }

  /** Returns the cost of a position, and queues its moves. Each queued move packs the node and the step. */
  appraise(node: Node, moves: CostQueue): number {
    const tree = this.#tree;
    let cost = tree.weights.move * tree.depthOf(node);
    for (let index = 0; index < COLUMN_COUNT; index++) {
      this.#costs[index] = this.#costOf(index, tree.columnAt(node, index));
      cost += this.#costs[index];
    }
    for (let from = 0; from < COLUMN_COUNT; from++) this.#queueMovesFrom(node, from, cost, moves);
    return cost;
  }

  #queueMovesFrom(node: Node, from: number, cost: number, moves: CostQueue): void {
    const tree = this.#tree;
    const { top, run, height } = tree.columns;
    const source = tree.columnAt(node, from);
    const length = run[source];
    if (!length) return;

    let triesGap = true;
    for (let to = 0; to < COLUMN_COUNT; to++) {
      const target = tree.columnAt(node, to);
      if (target !== EMPTY) {
        const count = rankIn(top[target]) - rankIn(top[source]);
        if (count < 1 || count > length) continue;
        const isLonger = top[target] === top[source] + count && run[target] + count > length;
        if (count === length || isLonger || this.#splitsRuns) this.#queue(node, from, to, count, cost, moves);
      } else if (triesGap) {
        // Empty columns differ only in the card that each will be dealt.
        triesGap = !!this.#deal;
        const longest = Math.min(length, height[source] - 1);
        const shortest = this.#splitsRuns ? 1 : length;
        for (let count = longest; count >= shortest; count--) this.#queue(node, from, to, count, cost, moves);
      }
    }
  }

  #queue(node: Node, from: number, to: number, count: number, cost: number, moves: CostQueue): void {
    const tree = this.#tree;
    const source = tree.columnAt(node, from);
    const lifted = this.#costOf(from, tree.columns.lift(source, count));
    const laid = this.#costWithRun(to, tree.columnAt(node, to), tree.columns.top[source], count);
    const change = lifted + laid - this.#costs[from] - this.#costs[to];
    moves.push((node << STEP_BITS) | stepOf(from, to, count), cost + change + tree.weights.move);
  }

  #costWithRun(index: number, column: ColumnId, lowest: number, count: number): number {
    const { columns, weights } = this.#tree;
    const highest = lowest + count - 1;
    if (columns.finishesRun(column, highest, count))
      return this.#costOf(index, columns.lift(column, KING - count));
    const disorder = columns.disorder[column] + disorderOfLink(weights, columns.top[column], highest);
    return this.#cost(index, lowest, disorder, columns.height[column] + count);
  }

  #costOf(index: number, column: ColumnId): number {
    const { top, disorder, height } = this.#tree.columns;
    return this.#cost(index, top[column], disorder[column], height[column]);
  }

  #cost(index: number, top: number, disorder: number, height: number): number {
    const { weights } = this.#tree;
    if (!this.#deal) return costOfColumn(weights, disorder, height);
    const dealtOn = disorder + disorderOfLink(weights, top, this.#deal[index]);
    return costOfColumn(weights, dealtOn, height) + (height ? 0 : COST_OF_GAP + weights.column);
  }
}
