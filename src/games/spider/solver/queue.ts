/** A higher cost counts as the highest. */
const COSTS = 1 << 13;

/** Integers by cost, the cheapest first and the newest of equals. Costs are small, so each has its own list. */
export class CostQueue {
  readonly #newest = new Int32Array(COSTS);
  readonly #older: Int32Array;
  readonly #items: Int32Array;
  /** Entries count from 1, so that 0 ends a list. */
  #entries = 0;
  #lowest = COSTS;
  #highest = 0;

  constructor(capacity: number) {
    this.#older = new Int32Array(capacity + 1);
    this.#items = new Int32Array(capacity + 1);
  }

  get isEmpty(): boolean {
    return this.#lowest > this.#highest;
  }

  clear(): void {
    this.#newest.fill(0, this.#lowest, this.#highest + 1);
    this.#entries = 0;
    this.#lowest = COSTS;
    this.#highest = 0;
  }

  /** An item for which there is no room is dropped. */
  push(item: number, fullCost: number): void {
    if (this.#entries + 1 === this.#items.length) return;
    const cost = Math.min(fullCost, COSTS - 1);
    const entry = ++this.#entries;
    this.#items[entry] = item;
    this.#older[entry] = this.#newest[cost];
    this.#newest[cost] = entry;
    if (cost < this.#lowest) this.#lowest = cost;
    if (cost > this.#highest) this.#highest = cost;
  }

  pop(): number {
    const entry = this.#newest[this.#lowest];
    this.#newest[this.#lowest] = this.#older[entry];
    while (!this.isEmpty && !this.#newest[this.#lowest]) this.#lowest++;
    return this.#items[entry];
  }
}
