// In a win, each card of the table is played on a *base* of its own, one rank away: another card of the
// table, the top of the waste, or a card yet to be drawn. Where the ranks do not allow that, the game is
// lost, in whatever order the cards lie.
import { rankOf } from '../cards.js';
import type { Board } from '../clearing/puzzle.js';
import { HEIGHT_SLOTS, type Layout } from './layout.js';

// Cards are counted in four bits a rank. The odd ranks (A 3 5 7 9 J K) make one number, and the even another.
const BITS = 4;
const COUNT = (1 << BITS) - 1;
const KING_SHIFT = 6 * BITS;

const oddCount = (rank: number): number => (rank % 2 ? 1 << ((rank >> 1) * BITS) : 0);
const evenCount = (rank: number): number => (rank % 2 ? 0 : 1 << (((rank >> 1) - 1) * BITS));

/** The counts of the first 0, 1, 2 … cards of a pile, written from `offset` on. */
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
 * Serves the ranks of `needs` from the lowest. Each takes first what is `spare` of the rank below it,
 * which no later rank can use, and then from the rank above it, in `bases`.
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
  /** By heap and height. */
  readonly #inHeaps: Totals;
  /** By time. */
  readonly #drawn: Totals;

  constructor(layout: Layout) {
    const { heaps, stockRanks } = layout;
    this.#layout = layout;
    this.#inHeaps = noTotals(heaps.length * HEIGHT_SLOTS);
    this.#drawn = noTotals(stockRanks.length + 1);
    heaps.forEach(({ cards }, heap) => writeTotals(this.#inHeaps, cards.map(rankOf), heap * HEIGHT_SLOTS));
    writeTotals(this.#drawn, stockRanks, 0);
  }

  /** Whether there are enough of them, with no draw after `lastTime`. */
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
    // Aces and kings are offered again, though twos and queens may have taken them. Too many bases
    // can only hide a loss.
    return canServe(odd, evenBases | (aces << KING_SHIFT), oddBases >> KING_SHIFT);
  }
}
