import type { Work } from '../../../core/slices.js';
import { KEY_WORDS, type Board } from './board.js';
import { MOVE_BITS } from './codes.js';

// A node is a row of words: the key of its board, its parent, and one word for both its depth and its last
// move.
const PARENT = KEY_WORDS;
const DEPTH_AND_MOVE = KEY_WORDS + 1;
const ROW = KEY_WORDS + 2;

const FIRST_CAPACITY = 1 << 8;
const GROWTH = 4;
/** A node and its slots take 32 bytes, so this is 34 MB, or 45 MB with all the outgrown arrays. */
const MAX_NODES = 1 << 20;
const SLOTS_PER_NODE = 2;
const NODES_MOVED_AT_ONCE = 1 << 9;

export const ROOT = 1;
/** No node has this number, so it also marks a free slot. */
export const KNOWN = 0;

/**
 * The boards that a search has reached, each with the shortest path to it so far. Keys are stored whole, not
 * as hashes.
 */
export class Tree {
  #rows = new Int32Array(FIRST_CAPACITY * ROW);
  #slots = new Int32Array(FIRST_CAPACITY * SLOTS_PER_NODE);
  #next = ROOT;

  constructor(root: Board) {
    this.add(root, KNOWN, 0);
  }

  /** Returns the board's new node, or `KNOWN` if the board was already in the tree. */
  add({ key }: Board, parent: number, move: number): number {
    const rows = this.#rows;
    const slot = this.#slotOf(key, 0);
    const known = this.#slots[slot];
    const depth = this.depthOf(parent) + 1;
    // Every node stays deeper than its parent, so switching to a shorter path cannot create a loop.
    if (known && this.depthOf(known) <= depth) return KNOWN;

    const node = known || this.#next++;
    for (let word = 0; word < KEY_WORDS; word++) rows[node * ROW + word] = key[word];
    rows[node * ROW + PARENT] = parent;
    rows[node * ROW + DEPTH_AND_MOVE] = (depth << MOVE_BITS) | move;
    this.#slots[slot] = node;
    return known ? KNOWN : node;
  }

  depthOf(node: number): number {
    return this.#rows[node * ROW + DEPTH_AND_MOVE] >>> MOVE_BITS;
  }

  parentOf(node: number): number {
    return this.#rows[node * ROW + PARENT];
  }

  moveTo(node: number): number {
    return this.#rows[node * ROW + DEPTH_AND_MOVE] & ((1 << MOVE_BITS) - 1);
  }

  load(node: number, board: Board): void {
    board.load(this.#rows, node * ROW);
  }

  get isFull(): boolean {
    return this.#next * ROW === this.#rows.length;
  }

  /** False when the tree may grow no more. */
  *grow(): Work<boolean> {
    const old = this.#rows;
    if (old.length === MAX_NODES * ROW) return false;
    this.#rows = new Int32Array(old.length * GROWTH);
    this.#slots = new Int32Array(this.#slots.length * GROWTH);
    for (let first = ROOT; first < this.#next; first += NODES_MOVED_AT_ONCE) {
      this.#moveIn(old, first, Math.min(first + NODES_MOVED_AT_ONCE, this.#next));
      yield 0;
    }
    return true;
  }

  #moveIn(old: Int32Array, first: number, end: number): void {
    this.#rows.set(old.subarray(first * ROW, end * ROW), first * ROW);
    for (let node = first; node < end; node++) this.#slots[this.#slotOf(old, node * ROW)] = node;
  }

  /** The slot that holds the key at `offset`, or the free slot where the key belongs. */
  #slotOf(keys: Int32Array, offset: number): number {
    const rows = this.#rows;
    const slots = this.#slots;
    const last = slots.length - 1;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ keys[offset + word], 0x9e3779b1);

    for (let slot = hash >>> Math.clz32(last); ; slot = (slot + 1) & last) {
      if (!slots[slot]) return slot;
      const row = slots[slot] * ROW;
      let word = 0;
      while (word < KEY_WORDS && rows[row + word] === keys[offset + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }
}
