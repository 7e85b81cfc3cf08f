/** A slot holds the two words of a key and then the value, so that one memory fetch finds all three. */
const HIGH = 4;
const VALUE = 8;
const SLOT_BYTES = 10;

const FIRST_SLOTS = 1 << 10;
/** The largest table takes 42 MB, or 52 MB while the old table is copied into it. */
const MAX_SLOTS = 1 << 22;
const SLOTS_MOVED_AT_ONCE = 1 << 10;

const newSlots = (count: number): DataView => new DataView(new ArrayBuffer(count * SLOT_BYTES));

/**
 * A map from pairs of 32-bit integers to numbers from 1 to 65,535. It stores whole keys, because a hash
 * collision could make a winnable game look lost.
 */
export class KeyTable {
  #size = FIRST_SLOTS;
  #slots = newSlots(FIRST_SLOTS);
  #count = 0;

  /** 0 for a key that is not there. */
  get(low: number, high: number): number {
    return this.#slots.getUint16(this.#find(low, high) + VALUE, true);
  }

  set(low: number, high: number, value: number): void {
    const slots = this.#slots;
    const at = this.#find(low, high);
    if (!slots.getUint16(at + VALUE, true)) this.#count++;
    slots.setInt32(at, low, true);
    slots.setInt32(at + HIGH, high, true);
    slots.setUint16(at + VALUE, value, true);
  }

  isCrowded(): boolean {
    return this.#count > this.#size * 0.75;
  }

  /** False when the table may grow no more. */
  *grow(): Generator<0, boolean> {
    if (this.#size === MAX_SLOTS) return false;
    const old = this.#slots;
    const size = this.#size;
    this.#size *= 4;
    this.#slots = newSlots(this.#size);
    this.#count = 0;
    for (let first = 0; first < size; first += SLOTS_MOVED_AT_ONCE) {
      this.#copy(old, first);
      yield 0;
    }
    return true;
  }

  #copy(old: DataView, first: number): void {
    for (let at = first * SLOT_BYTES; at < (first + SLOTS_MOVED_AT_ONCE) * SLOT_BYTES; at += SLOT_BYTES) {
      const value = old.getUint16(at + VALUE, true);
      if (value) this.set(old.getInt32(at, true), old.getInt32(at + HIGH, true), value);
    }
  }

  /**
   * The byte offset of the key's slot, or of the free slot where the key belongs. A free slot has the value
   * 0.
   */
  #find(low: number, high: number): number {
    const slots = this.#slots;
    const last = this.#size - 1;
    const mixed = Math.imul(low ^ (low >>> 15), 0x85ebca6b) ^ high;
    let slot = Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1) >>> Math.clz32(last);
    for (; ; slot = (slot + 1) & last) {
      const at = slot * SLOT_BYTES;
      const isKey = slots.getInt32(at, true) === low && slots.getInt32(at + HIGH, true) === high;
      if (isKey || !slots.getUint16(at + VALUE, true)) return at;
    }
  }
}
