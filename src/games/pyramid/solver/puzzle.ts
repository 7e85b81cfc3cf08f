import { KING, rankOf, type Card } from '../../../core/cards.js';
import type { Board, Offer, Puzzle } from '../../../core/clearing/puzzle.js';
import { TOTAL } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { bitCount, freePlaces, highestIndex, lowestBit, maskWhere } from './bits.js';
import { hasPartners, type CardsByRank } from './partners.js';

/** The time that a pass takes. It is more than the talon has cards. */
const PASS = 32;
const HIGHEST_LOW_RANK = 6;

/** A step needs one recycle at most, and a win has no more steps than the pyramid has cards. */
export const areAmple = (recycles: number, { places }: Position): boolean =>
  recycles >= places.filter(Boolean).length;

const isNoKing = (card: Card) => rankOf(card) !== KING;

function masksByRank(ranks: readonly number[]): number[] {
  const masks = Array<number>(KING + 1).fill(0);
  ranks.forEach((rank, index) => (masks[rank] |= 1 << index));
  return masks;
}

/**
 * A table has a bit for each place. The waste from its bottom, and then the stock from its top, are one
 * row of cards, whose order no move changes; a talon has a bit for each. The time counts the recycles,
 * and then the cards of the row that lie before the top of the stock, removed or not.
 *
 * The row leaves out kings. One that shows can go at once and is no card's partner, so it is never in
 * the way, and never of use.
 */
export class PyramidPuzzle implements Puzzle {
  readonly start: Board;
  readonly isTimed: boolean;

  readonly #places: Position['places'];
  readonly #row: readonly Card[];
  readonly #placeRanks: readonly number[];
  readonly #rowRanks: readonly number[];
  readonly #cards: CardsByRank;
  readonly #timeLimit: number;

  /** `recycles` is how many more times the waste may be turned over. */
  constructor(position: Position, recycles: number) {
    const { places, stock, waste } = position;
    this.#places = places;
    this.#row = [...waste, ...[...stock].reverse()].filter(isNoKing);
    this.#placeRanks = places.map((card) => (card ? rankOf(card) : 0));
    this.#rowRanks = this.#row.map(rankOf);
    this.#cards = { table: masksByRank(this.#placeRanks), talon: masksByRank(this.#rowRanks) };
    this.isTimed = !areAmple(recycles, position);
    this.#timeLimit = (Math.min(recycles, places.length) + 1) * PASS;
    this.start = {
      table: maskWhere(places, Boolean),
      talon: (1 << this.#row.length) - 1,
      time: waste.filter(isNoKing).length,
    };
  }

  /**
   * With ample passes every card of the talon is in reach, so only the number of each rank matters. The
   * table and the numbers of the low ranks settle those of the high ones.
   */
  talonKey(talon: number): number {
    if (this.isTimed) return talon;
    let key = 0;
    for (let rank = 1; rank <= HIGHEST_LOW_RANK; rank++)
      key = key * 8 + bitCount(talon & this.#cards.talon[rank]);
    return key;
  }

  cardsLeft(table: number): number {
    return bitCount(table);
  }

  isLost({ table, talon }: Board): boolean {
    for (let rank = 1; rank <= HIGHEST_LOW_RANK; rank++) {
      if (!hasPartners(table, talon, rank, this.#cards)) return true;
    }
    return false;
  }

  expand({ table, talon, time }: Board, offer: Offer): void {
    const free = freePlaces(table);
    // A free king only covers other cards, so any win can begin with its removal.
    const king = lowestBit(free & this.#cards.table[KING]);
    if (king) return offer(table ^ king, talon, time, 0);

    const cursor = time % PASS;
    const wasteTop = highestIndex(talon & ((1 << cursor) - 1));
    for (let places = free; places; places &= places - 1) {
      const place = lowestBit(places);
      const wanted = TOTAL - this.#placeRanks[highestIndex(place)];
      for (let rest = places & this.#cards.table[wanted]; rest; rest &= rest - 1) {
        offer(table ^ place ^ lowestBit(rest), talon, time, -1);
      }
      for (let rest = talon & this.#cards.talon[wanted]; rest; rest &= rest - 1) {
        const card = lowestBit(rest);
        const when = this.#timeAfter(talon ^ card, time, highestIndex(card), wasteTop);
        if (when < this.#timeLimit) offer(table ^ place, talon ^ card, when, when * 2);
      }
    }
    // A pair from the talon only brings other cards within reach, which ample passes do anyway.
    if (this.isTimed) this.#offerTalonPairs(table, talon, time, wasteTop, offer);
  }

  /** The cards that each step of a line removes. */
  stepsAlong(line: readonly Board[]): Card[][] {
    return line.slice(1).map(({ table, talon }, index) => {
      const [places, cards] = [line[index].table ^ table, line[index].talon ^ talon];
      return [
        ...this.#places.filter((card, place): card is Card => !!card && (places & (1 << place)) !== 0),
        ...this.#row.filter((_, card) => cards & (1 << card)),
      ];
    });
  }

  #offerTalonPairs(table: number, talon: number, time: number, wasteTop: number, offer: Offer): void {
    for (let rest = talon; rest & (rest - 1); rest &= rest - 1) {
      const first = highestIndex(lowestBit(rest));
      const second = highestIndex(lowestBit(rest & (rest - 1)));
      if (this.#rowRanks[first] + this.#rowRanks[second] !== TOTAL) continue;
      const next = talon ^ (1 << first) ^ (1 << second);
      const when = this.#timeAfter(next, time, first, wasteTop);
      if (when < this.#timeLimit) offer(table, next, when, when * 2 + 1);
    }
  }

  /**
   * The time once the row's card `index` has been turned to and taken, leaving `talon`. A card beneath
   * the top of the waste takes a recycle. The stock then begins in the gap that the card has left, and
   * the gap's near end stands for all of it, so that equal positions have equal times.
   */
  #timeAfter(talon: number, time: number, index: number, wasteTop: number): number {
    const passStart = time - (time % PASS) + (index < wasteTop ? PASS : 0);
    return passStart + highestIndex(talon & ((1 << index) - 1)) + 1;
  }
}
