import { KING, rankOf } from '../../../core/cards.js';
import { areNeighbours } from './moves.js';
import type { Heap, Spread } from './spread.js';

/** Ranks count from 1, which leaves 0 for no card. */
export const RANK_SLOTS = KING + 1;
/** More cards than any heap holds. */
export const HEIGHT_SLOTS = 8;

const RANK_NUMBERS = [...Array<number>(RANK_SLOTS).keys()];

/** For each rank, a bit for each of its neighbours. */
const neighbourMasks = (wraps: boolean): number[] =>
  RANK_NUMBERS.map((rank) =>
    RANK_NUMBERS.filter((other) => rank && other && areNeighbours(rank, other, wraps)).reduce(
      (mask, other) => mask | (1 << other),
      0,
    ),
  );

const NEIGHBOURS = { wrapping: neighbourMasks(true), straight: neighbourMasks(false) };

/**
 * A `Spread` packed into integers, without suits, which never matter. A *table* holds the height of every
 * heap, each in as few bits as possible. All the heights together must fit in 30 bits.
 */
export class Layout {
  /** The heaps that are not empty. A heap's number is its index here. */
  readonly heaps: readonly Heap[];
  readonly table: number;
  readonly wasteRank: number;
  /** In the order of drawing. */
  readonly stockRanks: readonly number[];
  readonly wraps: boolean;

  readonly #neighbours: readonly number[];
  /**
   * For each heap: the shift and the mask of its height in a table, and the mask of the heaps that cover it.
   */
  readonly #shifts: number[] = [];
  readonly #masks: number[] = [];
  readonly #coverMasks: number[];
  /** The rank of each card, indexed by heap and height. */
  readonly #ranks: Uint8Array;

  constructor({ heaps, stock, waste, wraps }: Spread) {
    this.heaps = heaps.filter(({ cards }) => cards.length);
    this.wasteRank = rankOf(waste.at(-1)!);
    this.stockRanks = stock.map(rankOf).reverse();
    this.wraps = wraps;
    this.#neighbours = wraps ? NEIGHBOURS.wrapping : NEIGHBOURS.straight;
    this.#ranks = new Uint8Array(this.heaps.length * HEIGHT_SLOTS);

    this.table = 0;
    let shift = 0;
    for (const [heap, { cards }] of this.heaps.entries()) {
      const bits = 32 - Math.clz32(cards.length);
      this.#shifts.push(shift);
      this.#masks.push(((1 << bits) - 1) << shift);
      this.#ranks.set(cards.map(rankOf), heap * HEIGHT_SLOTS + 1);
      this.table |= cards.length << shift;
      shift += bits;
    }
    const maskOf = (cover: number) => this.#masks[this.heaps.indexOf(heaps[cover])] ?? 0;
    this.#coverMasks = this.heaps.map(({ covers }) =>
      covers.reduce((mask, cover) => mask | maskOf(cover), 0),
    );
  }

  fits(rank: number, wasteRank: number): boolean {
    return (this.#neighbours[wasteRank] & (1 << rank)) !== 0;
  }

  heightOf(table: number, heap: number): number {
    return (table & this.#masks[heap]) >> this.#shifts[heap];
  }

  /** The rank of the heap's top card, or 0 when the heap is empty or covered. */
  freeRank(table: number, heap: number): number {
    return table & this.#coverMasks[heap] ? 0 : this.#ranks[heap * HEIGHT_SLOTS + this.heightOf(table, heap)];
  }

  without(table: number, heap: number): number {
    return table - (1 << this.#shifts[heap]);
  }
}
