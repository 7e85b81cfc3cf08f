// To win, each card of the table must be played on its own *base*, which is one rank higher or lower. A base
// is another card of the table, the top of the waste, or a card that is still to be drawn. If the ranks do
// not provide enough bases, the game is lost, whatever the order of the cards.
//
// Cards are counted in four bits per rank. One number holds the odd ranks (A 3 5 7 9 J K), and another holds
// the even ranks.
import { rankOf } from '../../../core/cards.js';
import type { Board } from '../clearing/puzzle.js';
import { HEIGHT_SLOTS, type Layout } from './layout.js';

const BITS = 4;
const COUNT = (1 << BITS) - 1;
const KING_SHIFT = 6 * BITS;

const oddCount = (rank: number): number => (rank % 2 ? 1 << ((rank >> 1) * BITS) : 0);
const evenCount = (rank: number): number => (rank % 2 ? 0 : 1 << (((rank >> 1) - 1) * BITS));

/** Writes the rank counts of the first 0, 1, 2 … cards of a pile, starting at `offset`. */
function writeTotals(totals: Totals, ranks: readonly number[], offset: number): void {
  for (const [index, rank] of ranks.entries()) {
    totals.odd[offset + index + 1] = totals.odd[offset + index] + oddCount(rank);
    totals.even[offset + index + 1] = totals.even[offset + index] + evenCount(rank);
  }
}

interface Totals {
  readonly odd: number[];
  readonly even: number[];
}

const noTotals = (length: number): Totals => ({
  odd: Array<number>(length).fill(0),
  even: Array<number>(length).fill(0),
});

/**
 * Whether every card counted in `needs` can have a base. Ranks are served from the lowest. A rank first uses
 * the `spare` cards of the rank below, which no higher rank can use. It then uses the rank above, from
 * `bases`.
 */
function canServe(needs: number, bases: number, spare: number): boolean {
  for (; needs; needs >>= BITS, bases >>= BITS) {
    spare = (bases & COUNT) - Math.max(0, (needs & COUNT) - spare);
    if (spare < 0) return false;
  }
  return true;
}

export class Bases {
  readonly #layout: Layout;
  /** The rank counts of the table, indexed by heap and height. */
  readonly #inHeaps: Totals;
  /** The rank counts of the drawn cards, indexed by time. */
  readonly #drawn: Totals;

  constructor(layout: Layout) {
    const { heaps, stockRanks } = layout;
    this.#layout = layout;
    this.#inHeaps = noTotals(heaps.length * HEIGHT_SLOTS);
    this.#drawn = noTotals(stockRanks.length + 1);
    heaps.forEach(({ cards }, heap) => writeTotals(this.#inHeaps, cards.map(rankOf), heap * HEIGHT_SLOTS));
    writeTotals(this.#drawn, stockRanks, 0);
  }

  /** Whether there are enough bases, if no card is drawn after `lastTime`. */
  suffice({ table, talon, time }: Board, lastTime: number): boolean {
    const layout = this.#layout;
    let odd = 0;
    let even = 0;
    for (let heap = 0; heap < layout.heaps.length; heap++) {
      const slot = heap * HEIGHT_SLOTS + layout.heightOf(table, heap);
      odd += this.#inHeaps.odd[slot];
      even += this.#inHeaps.even[slot];
    }
    const drawn = this.#drawn;
    const oddBases = odd + oddCount(talon) + drawn.odd[lastTime] - drawn.odd[time];
    const evenBases = even + evenCount(talon) + drawn.even[lastTime] - drawn.even[time];
    const aces = oddBases & COUNT;
    if (!canServe(even, oddBases >> BITS, aces)) return false;
    if (!layout.wraps) return canServe(odd, evenBases, 0);
    // Aces and kings are counted again as bases for each other, although twos and queens may have used them.
    // This is sound: counting too many bases can miss a loss, but cannot rule out a win.
    return canServe(odd, evenBases | (aces << KING_SHIFT), oddBases >> KING_SHIFT);
  }
}
