import { DECK_SIZE } from '../engine/deck.js';
import { COLUMN_COUNT, countOf, DEAL_STEP, rankIn, sourceOf, targetOf, type Step } from './codes.js';
import { Columns, EMPTY, type ColumnId } from './columns.js';
import type { Weights } from './evaluation.js';
import type { Layout } from './layout.js';

/** A position in a tree. Nodes are numbered as they are added. */
export type Node = number;

export const ROOT: Node = 0;

/** How many positions a search enters before it offers to pause. */
export const NODES_A_PAUSE = 64;

/** One step creates at most as many new columns as a run has cards. */
const MAX_COLUMNS_A_STEP = 13;

/** The positions that a search has reached from one layout, and the step that led to each. */
export class Tree {
  readonly columns: Columns;
  readonly weights: Weights;
  readonly capacity: number;

  readonly #tableaus: Uint16Array;
  readonly #parents: Int32Array;
  readonly #steps: Uint16Array;
  readonly #depths: Uint16Array;
  readonly #dealsMade: Uint8Array;
  readonly #layout: Layout;
  #size = 0;

  constructor(layout: Layout, weights: Weights, capacity: number) {
    this.weights = weights;
    this.capacity = capacity;
    this.columns = new Columns(weights, DECK_SIZE + capacity * MAX_COLUMNS_A_STEP);
    this.#tableaus = new Uint16Array(capacity * COLUMN_COUNT);
    this.#parents = new Int32Array(capacity);
    this.#steps = new Uint16Array(capacity);
    this.#depths = new Uint16Array(capacity);
    this.#dealsMade = new Uint8Array(capacity);
    this.#layout = layout;
    this.clear();
  }

  get size(): number {
    return this.#size;
  }

  get isFull(): boolean {
    return this.#size === this.capacity || this.columns.room < MAX_COLUMNS_A_STEP;
  }

  /** Removes every node except the root. */
  clear(): void {
    const { columns } = this;
    columns.clear();
    this.#layout.columns.forEach(({ down, up }, index) => {
      const covered = [...down, ...up.slice(0, 1)].reduce((below, card) => columns.cover(below, card), EMPTY);
      this.#tableaus[index] = up.slice(1).reduce((below, card) => columns.lay(below, card, 1), covered);
    });
    this.#size = 1;
  }

  columnAt(node: Node, index: number): ColumnId {
    return this.#tableaus[node * COLUMN_COUNT + index];
  }

  /** The number of steps from the root. */
  depthOf(node: Node): number {
    return this.#depths[node];
  }

  /** The cards of the next deal. Undefined when the stock is empty. */
  nextDealAt(node: Node): readonly number[] | undefined {
    return this.#layout.deals.at(this.#dealsMade[node]);
  }

  cardCountAt(node: Node): number {
    return this.#sumAt(node, this.columns.height);
  }

  hiddenCountAt(node: Node): number {
    return this.#sumAt(node, this.columns.hidden);
  }

  isWon(node: Node): boolean {
    return this.#dealsMade[node] === this.#layout.deals.length && !this.cardCountAt(node);
  }

  canDeal(node: Node): boolean {
    if (!this.nextDealAt(node)) return false;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      if (this.columnAt(node, index) === EMPTY) return this.cardCountAt(node) < COLUMN_COUNT;
    }
    return true;
  }

  allows(node: Node, step: Step): boolean {
    if (step === DEAL_STEP) return this.canDeal(node);
    const { top, run } = this.columns;
    const source = this.columnAt(node, sourceOf(step));
    const target = this.columnAt(node, targetOf(step));
    const count = countOf(step);
    return count <= run[source] && (target === EMPTY || rankIn(top[target]) === rankIn(top[source]) + count);
  }

  /** Whether two nodes hold the same columns in the same order, with the same stock. */
  areEqual(a: Node, b: Node): boolean {
    for (let index = 0; index < COLUMN_COUNT; index++) {
      if (this.columnAt(a, index) !== this.columnAt(b, index)) return false;
    }
    return this.#dealsMade[a] === this.#dealsMade[b];
  }

  /** The step must be legal, and the tree not full. */
  add(parent: Node, step: Step): Node {
    const { columns } = this;
    const tableaus = this.#tableaus;
    const node = this.#size++;
    const start = node * COLUMN_COUNT;
    for (let index = 0; index < COLUMN_COUNT; index++) tableaus[start + index] = this.columnAt(parent, index);
    this.#parents[node] = parent;
    this.#steps[node] = step;
    this.#depths[node] = this.#depths[parent] + 1;
    this.#dealsMade[node] = this.#dealsMade[parent];

    if (step === DEAL_STEP) {
      const cards = this.#layout.deals[this.#dealsMade[node]++];
      for (let index = 0; index < COLUMN_COUNT; index++) {
        tableaus[start + index] = columns.lay(tableaus[start + index], cards[index], 1);
      }
    } else {
      const from = start + sourceOf(step);
      const to = start + targetOf(step);
      const count = countOf(step);
      tableaus[to] = columns.lay(tableaus[to], columns.top[tableaus[from]] + count - 1, count);
      tableaus[from] = columns.lift(tableaus[from], count);
    }
    return node;
  }

  /** Takes out a node and all that were added after it. */
  cutFrom(node: Node): void {
    this.#size = node;
  }

  lineTo(node: Node): Step[] {
    const line: Step[] = [];
    for (; node !== ROOT; node = this.#parents[node]) line.push(this.#steps[node]);
    return line.reverse();
  }

  #sumAt(node: Node, byColumn: Uint8Array): number {
    let sum = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) sum += byColumn[this.columnAt(node, index)];
    return sum;
  }
}
