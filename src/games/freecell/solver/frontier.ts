import { BucketQueue } from '../../../core/search/bucket-queue.js';
import { MOST_MOVES } from './board-moves.js';
import { MOVE_BITS } from './codes.js';

const PRIORITIES = 1 << 12;
const FIRST_CAPACITY = 1 << 10;
const GROWTH = 4;
/** At 8 bytes each, with its link in the queue. */
const MOST_WAITING = 1 << 20;
const NONE = -1;

/** A branch is a node of the tree and one of its moves. None is 0, as no node is. */
export const nodeOf = (branch: number): number => branch >>> MOVE_BITS;
export const moveOf = (branch: number): number => branch & ((1 << MOVE_BITS) - 1);

/** The branches that wait to be tried. */
export class Frontier {
  readonly #queue = new BucketQueue(PRIORITIES);
  /** For an id in the queue, its branch; for one that has left it, the one that left before. */
  #branches = new Int32Array(FIRST_CAPACITY);
  #lastFreed = NONE;
  #idsUsed = 0;
  #size = 0;

  /** Whether the moves of one more board might not fit. */
  get isFull(): boolean {
    return this.#size + MOST_MOVES > MOST_WAITING;
  }

  push(node: number, move: number, priority: number): void {
    let id = this.#lastFreed;
    if (id === NONE) id = this.#idsUsed++;
    else this.#lastFreed = this.#branches[id];
    if (id === this.#branches.length) this.#grow();
    this.#branches[id] = (node << MOVE_BITS) | move;
    this.#queue.push(id, priority);
    this.#size++;
  }

  /** The branch of the lowest priority, or 0 when none is left. */
  pop(): number {
    const id = this.#queue.pop();
    if (id < 0) return 0;
    const branch = this.#branches[id];
    this.#branches[id] = this.#lastFreed;
    this.#lastFreed = id;
    this.#size--;
    return branch;
  }

  #grow(): void {
    const branches = new Int32Array(this.#branches.length * GROWTH);
    branches.set(this.#branches);
    this.#branches = branches;
  }
}
