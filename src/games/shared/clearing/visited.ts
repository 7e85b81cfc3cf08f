import type { Work } from '../../../core/slices.js';

const FIRST_SLOTS = 1 << 8;
const GROWTH = 4;
/**
 * A slot takes ten bytes, so the largest table takes 42 MB, or 52 MB while the old table is copied into it.
 */
const MAX_SLOTS = 1 << 22;
const SLOTS_BETWEEN_PAUSES = 1 << 11;

/**
 * Remembers the earliest time at which each board was reached. It stores whole keys, because a hash collision
 * could make a winnable game look lost.
 */
export class VisitedBoards {
  /** Two numbers for each slot: the board's `table`, then its `talon`. */
  #keys = new Int32Array(FIRST_SLOTS * 2);
  /** One more than the time, so that 0 marks a free slot. */
  #stamps = new Uint16Array(FIRST_SLOTS);
  #count = 0;

  /** Records a visit to a board, and returns whether it is the earliest visit so far. */
  isEarliest(table: number, talon: number, time: number): boolean {
    const slot = this.#slotOf(table, talon);
    const known = this.#stamps[slot];
    if (known && known <= time + 1) return false;
    if (!known) this.#count++;
    this.#write(slot, table, talon, time + 1);
    return true;
  }

  get needsRoom(): boolean {
    return this.#count * 4 > this.#stamps.length * 3;
  }

  /** Grows the hash table. Returns false when it is already at its maximum size. */
  *makeRoom(): Work<boolean> {
    const [keys, stamps] = [this.#keys, this.#stamps];
    if (stamps.length === MAX_SLOTS) return false;
    this.#keys = new Int32Array(keys.length * GROWTH);
    this.#stamps = new Uint16Array(stamps.length * GROWTH);
    for (let first = 0; first < stamps.length; first += SLOTS_BETWEEN_PAUSES) {
      this.#copy(keys, stamps, first, Math.min(first + SLOTS_BETWEEN_PAUSES, stamps.length));
      yield 0;
    }
    return true;
  }

  #copy(keys: Int32Array, stamps: Uint16Array, first: number, end: number): void {
    for (let slot = first; slot < end; slot++) {
      const table = keys[slot * 2];
      const talon = keys[slot * 2 + 1];
      if (stamps[slot]) this.#write(this.#slotOf(table, talon), table, talon, stamps[slot]);
    }
  }

  #write(slot: number, table: number, talon: number, stamp: number): void {
    this.#keys[slot * 2] = table;
    this.#keys[slot * 2 + 1] = talon;
    this.#stamps[slot] = stamp;
  }

  /** The slot that holds the key, or the free slot where the key belongs. */
  #slotOf(table: number, talon: number): number {
    const keys = this.#keys;
    const stamps = this.#stamps;
    const last = stamps.length - 1;
    const mixed = Math.imul(table ^ (table >>> 14), 0x85ebca6b) ^ talon;
    let slot = Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1) >>> Math.clz32(last);
    while (stamps[slot] && (keys[slot * 2] !== table || keys[slot * 2 + 1] !== talon)) {
      slot = (slot + 1) & last;
    }
    return slot;
  }
}
