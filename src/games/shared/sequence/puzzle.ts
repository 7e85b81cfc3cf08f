import type { Board, Offer, Puzzle } from '../clearing/puzzle.js';
import { Bases } from './bases.js';
import { HEIGHT_SLOTS, Layout, RANK_SLOTS } from './layout.js';
import { moveFrom, type Spread } from './spread.js';

const NEVER = 0;

/** For each time and rank, the next time at which a card is drawn that this rank can be played on. */
function nextFitsOf(layout: Layout): Uint8Array {
  const { stockRanks } = layout;
  const nextFits = new Uint8Array((stockRanks.length + 1) * RANK_SLOTS).fill(NEVER);
  for (let time = stockRanks.length - 1; time >= 0; time--) {
    for (let rank = 1; rank < RANK_SLOTS; rank++) {
      const slot = time * RANK_SLOTS + rank;
      nextFits[slot] = layout.fits(rank, stockRanks[time]) ? time + 1 : nextFits[slot + RANK_SLOTS];
    }
  }
  return nextFits;
}

/** A talon is the rank on the waste, and the time is the number of draws made. */
export class SequencePuzzle implements Puzzle {
  readonly isTimed = true;
  readonly start: Board;

  readonly #layout: Layout;
  readonly #nextFits: Uint8Array;
  #bases: Bases | undefined;

  constructor(spread: Spread) {
    const layout = new Layout(spread);
    this.#layout = layout;
    this.#nextFits = nextFitsOf(layout);
    this.start = { table: layout.table, talon: layout.wasteRank, time: 0 };
  }

  talonKey(talon: number): number {
    return talon;
  }

  cardsLeft(table: number): number {
    const layout = this.#layout;
    let count = 0;
    for (let heap = 0; heap < layout.heaps.length; heap++) count += layout.heightOf(table, heap);
    return count;
  }

  isLost(board: Board, deadline: number): boolean {
    this.#bases ??= new Bases(this.#layout);
    return !this.#bases.suffice(board, Math.min(deadline - 1, this.#layout.stockRanks.length));
  }

  /**
   * Offers each free card, after the fewest draws that make it playable. The card that needs the fewest draws
   * is tried first, and ties go to the tallest heap.
   */
  expand({ table, talon, time }: Board, offer: Offer): void {
    const layout = this.#layout;
    for (let heap = layout.heaps.length - 1; heap >= 0; heap--) {
      const rank = layout.freeRank(table, heap);
      if (!rank) continue;
      const fitsNow = layout.fits(rank, talon);
      const when = fitsNow ? time : this.#nextFits[time * RANK_SLOTS + rank];
      if (fitsNow || when !== NEVER) {
        offer(layout.without(table, heap), rank, when, when * HEIGHT_SLOTS - layout.heightOf(table, heap));
      }
    }
  }

  /** The board after a move that is legal at the start. */
  after(move: string): Board {
    const layout = this.#layout;
    const { table, heaps, stockRanks } = layout;
    if (move === 'd') return { table, talon: stockRanks[0], time: 1 };
    const heap = heaps.map(moveFrom).indexOf(move);
    return { table: layout.without(table, heap), talon: layout.freeRank(table, heap), time: 0 };
  }

  movesAlong(line: readonly Board[]): string[] {
    const layout = this.#layout;
    return line.slice(1).flatMap(({ table, time }, index) => {
      const before = line[index];
      const played = layout.heaps.find((_, heap) => layout.without(before.table, heap) === table)!;
      return [...Array<string>(time - before.time).fill('d'), moveFrom(played)];
    });
  }
}
