const NONE = -1;
const FIRST_CAPACITY = 1 << 10;

/**
 * A priority queue in which both ids and priorities are small integers. The lowest priority comes out first.
 * Among equal priorities the newest id comes out first, so a search goes deep when scores are level.
 */
export class BucketQueue {
  /** For each priority, the id last pushed with it. */
  readonly #heads: Int32Array;
  /** For each id, the previous id that was pushed with the same priority. */
  #links = new Int32Array(FIRST_CAPACITY);
  #lowest: number;

  /** Priorities run from 0 to `priorities - 1`. Any other priority is clamped to that range. */
  constructor(priorities: number) {
    this.#heads = new Int32Array(priorities).fill(NONE);
    this.#lowest = priorities;
  }

  /** An id may be in the queue only once at a time. */
  push(id: number, priority: number): void {
    while (id >= this.#links.length) this.#grow();
    const bucket = Math.max(0, Math.min(priority, this.#heads.length - 1));
    this.#links[id] = this.#heads[bucket];
    this.#heads[bucket] = id;
    if (bucket < this.#lowest) this.#lowest = bucket;
  }

  /** Negative when the queue is empty. */
  pop(): number {
    const heads = this.#heads;
    while (this.#lowest < heads.length && heads[this.#lowest] === NONE) this.#lowest++;
    if (this.#lowest === heads.length) return NONE;
    const id = heads[this.#lowest];
    heads[this.#lowest] = this.#links[id];
    return id;
  }

  #grow(): void {
    const links = new Int32Array(this.#links.length * 4);
    links.set(this.#links);
    this.#links = links;
  }
}
