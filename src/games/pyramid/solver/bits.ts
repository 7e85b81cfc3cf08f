// Sets of places and of stock cards, as bit masks.
import { PYRAMID } from '../engine/position.js';

export const lowestBit = (mask: number): number => mask & -mask;

/** -1 for an empty mask. */
export const highestIndex = (mask: number): number => 31 - Math.clz32(mask);

export function bitCount(mask: number): number {
  mask -= (mask >>> 1) & 0x55555555;
  mask = (mask & 0x33333333) + ((mask >>> 2) & 0x33333333);
  return Math.imul((mask + (mask >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const maskWhere = <Item>(items: readonly Item[], holds: (item: Item) => unknown): number =>
  items.reduce((mask: number, item, index) => (holds(item) ? mask | (1 << index) : mask), 0);

const maskOf = (indexes: readonly number[]): number =>
  indexes.reduce((mask, index) => mask | (1 << index), 0);

const COVER_MASKS = PYRAMID.covers.map(maskOf);

export function freePlaces(table: number): number {
  let free = 0;
  for (let rest = table; rest; rest &= rest - 1) {
    if (!(table & COVER_MASKS[highestIndex(lowestBit(rest))])) free |= lowestBit(rest);
  }
  return free;
}
