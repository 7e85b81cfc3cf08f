import { BucketQueue } from '../../shared/bucket-queue.js';
import { MAX_MOVES } from './board-moves.js';
import { MOVE_BITS } from './codes.js';

const PRIORITIES = 1 << 12;
const FIRST_CAPACITY = 1 << 10;
const GROWTH = 4;
/** Each waiting branch takes 8 bytes, including its link in the queue. */
const MAX_WAITING = 1 << 20;
const NONE = -1;

/** A branch packs a node of the tree and one of its moves. A branch is never 0, because a node is never 0. */
export const nodeOf = (branch: number): number => branch >>> MOVE_BITS;
export const moveOf = (branch: number): number => branch & ((1 << MOVE_BITS) - 1);

/** The branches that wait to be tried. */
export class Frontier {
  readonly #queue = new BucketQueue(PRIORITIES);
  /**
   * For an id in the queue, its branch. For a freed id, the previously freed id, so the freed ids form a
   * list.
   */
  #branches = new Int32Array(FIRST_CAPACITY);
  #lastFreed = NONE;
  #idsUsed = 0;
  #size = 0;

  /** Whether there might be no room for the moves of one more board. */
  get isFull(): boolean {
    return this.#size + MAX_MOVES > MAX_WAITING;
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
