import { BucketQueue } from '../../shared/bucket-queue.js';

/** Costs are clamped to below this number. */
const COSTS = 1 << 13;

/** A `BucketQueue` for integers too large to be its ids, such as a node packed with a step. */
export class CostQueue {
  readonly #places = new BucketQueue(COSTS);
  readonly #items: Int32Array;
  #pushed = 0;
  #popped = 0;

  constructor(capacity: number) {
    this.#items = new Int32Array(capacity);
  }

  get isEmpty(): boolean {
    return this.#popped === this.#pushed;
  }

  clear(): void {
    while (!this.isEmpty) this.pop();
    this.#pushed = 0;
    this.#popped = 0;
  }

  /** An item for which there is no room is dropped. */
  push(item: number, cost: number): void {
    if (this.#pushed === this.#items.length) return;
    this.#items[this.#pushed] = item;
    this.#places.push(this.#pushed++, cost);
  }

  /** Removes the cheapest item. Among equal costs, the newest item comes out first. */
  pop(): number {
    this.#popped++;
    return this.#items[this.#places.pop()];
  }
}
