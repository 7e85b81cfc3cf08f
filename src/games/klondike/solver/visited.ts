import type { Board } from './board.js';
import { TALON_SIZE } from './layout.js';

const FIRST_SLOTS = 1 << 8;
/** At ten bytes a slot, 42 MB, and 52 MB while the last table is copied into it. */
const MOST_SLOTS = 1 << 22;
const SLOTS_MOVED_AT_ONCE = 1 << 12;
const FORGOTTEN = 1;

/**
 * How much of the stock's turning is still ahead; always more than `FORGOTTEN`. Of two boards with
 * one key, the one with more slack can become the other by drawing, so it can do all that one can.
 */
function slackOf(board: Board): number {
  return 2 + (board.layout.limited ? (board.recycles + 1) * (TALON_SIZE + 1) - board.cursor : 0);
}

/** A set of boards of one layout. Keys are kept whole: a hash alone could prove a win impossible. */
export class Visited {
  #keys = new Int32Array(FIRST_SLOTS * 2);
  #slacks = new Uint16Array(FIRST_SLOTS);
  #count = 0;

  /** False when the board, or one with as much slack, was already there. */
  add(board: Board): boolean {
    const slot = this.#claim(board.keyLow(), board.keyHigh());
    const known = this.#slacks[slot];
    const slack = slackOf(board);
    if (known >= slack) return false;
    if (!known) this.#count++;
    this.#slacks[slot] = slack;
    return true;
  }

  forget(board: Board): void {
    this.#slacks[this.#claim(board.keyLow(), board.keyHigh())] = FORGOTTEN;
  }

  isCrowded(): boolean {
    return this.#count > this.#slacks.length * 0.75;
  }

  /** False when the table may grow no more. */
  *grow(): Generator<0, boolean> {
    const keys = this.#keys;
    const slacks = this.#slacks;
    if (slacks.length === MOST_SLOTS) return false;
    this.#keys = new Int32Array(keys.length * 4);
    this.#slacks = new Uint16Array(slacks.length * 4);
    for (let slot = 0; slot < slacks.length; slot++) {
      if (slacks[slot]) this.#slacks[this.#claim(keys[slot * 2], keys[slot * 2 + 1])] = slacks[slot]!;
      if (slot % SLOTS_MOVED_AT_ONCE === 0) yield 0;
    }
    return true;
  }

  /** The key's slot, or a free one with the key written in. A slot is free while its slack is 0. */
  #claim(low: number, high: number): number {
    const keys = this.#keys;
    const last = this.#slacks.length - 1;
    const mixed = Math.imul(low ^ (low >>> 15), 0x85ebca6b) ^ high;
    let slot = Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1) >>> Math.clz32(last);
    while (this.#slacks[slot] && (keys[slot * 2] !== low || keys[slot * 2 + 1] !== high))
      slot = (slot + 1) & last;
    keys[slot * 2] = low;
    keys[slot * 2 + 1] = high;
    return slot;
  }
}
