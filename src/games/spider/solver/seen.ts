import { COLUMN_COUNT } from './codes.js';
import type { Node, Tree } from './tree.js';

const ALL_COLUMNS = (1 << COLUMN_COUNT) - 1;

function mixed(value: number): number {
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return value ^ (value >>> 15);
}

/**
 * A set of the positions in a tree. It compares whole positions, so a hash collision cannot cause a wrong
 * answer.
 */
export class Seen {
  readonly #tree: Tree;
  /** Each slot holds a node plus one, or 0 if it is free. At least a third of the slots stay free. */
  readonly #slots: Int32Array;

  constructor(tree: Tree, capacity: number) {
    this.#tree = tree;
    this.#slots = new Int32Array(1 << (32 - Math.clz32(capacity + (capacity >> 1))));
  }

  clear(): void {
    this.#slots.fill(0);
  }

  /**
   * Returns false if the position is already in the set. Unless `isOrdered`, the order of its columns is
   * ignored.
   */
  add(node: Node, isOrdered: boolean): boolean {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = this.#hashOf(node, isOrdered) & mask;
    for (; slots[slot]; slot = (slot + 1) & mask) {
      const other = slots[slot] - 1;
      if (isOrdered ? this.#tree.areEqual(node, other) : this.#areRearranged(node, other)) return false;
    }
    slots[slot] = node + 1;
    return true;
  }

  #hashOf(node: Node, isOrdered: boolean): number {
    let hash = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      hash = (hash + mixed((this.#tree.columnAt(node, index) << 4) | (isOrdered ? index : 0))) | 0;
    }
    return hash;
  }

  #areRearranged(a: Node, b: Node): boolean {
    const tree = this.#tree;
    let unmatched = ALL_COLUMNS;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const column = tree.columnAt(a, index);
      let match = 31 - Math.clz32(unmatched & -unmatched);
      while (!(unmatched & (1 << match)) || tree.columnAt(b, match) !== column) {
        if (++match === COLUMN_COUNT) return false;
      }
      unmatched ^= 1 << match;
    }
    return tree.nextDealAt(a) === tree.nextDealAt(b);
  }
}
