import { KING, rankOf, type Card } from '../../../core/cards.js';
import type { Board, Offer, Puzzle } from '../../shared/clearing/puzzle.js';
import { TOTAL } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { bitCount, freePlaces, highestIndex, lowestBit, maskWhere } from './bits.js';
import { hasPartners, type CardsByRank } from './partners.js';

/** The time that one pass takes. It is more than the number of cards in the talon. */
const PASS = 32;
const HIGHEST_LOW_RANK = 6;

/**
 * Whether the recycles cannot run out. A step needs at most one recycle, and a win needs at most one step for
 * each card of the pyramid.
 */
export const hasEnoughRecycles = (recycles: number, { places }: Position): boolean =>
  recycles >= places.filter(Boolean).length;

const isNoKing = (card: Card) => rankOf(card) !== KING;

const countKings = (cards: readonly Card[]) => cards.length - cards.filter(isNoKing).length;

const countBefore = (talon: number, index: number) => bitCount(talon & ((1 << index) - 1));

function masksByRank(ranks: readonly number[]): number[] {
  const masks = Array<number>(KING + 1).fill(0);
  ranks.forEach((rank, index) => (masks[rank] |= 1 << index));
  return masks;
}

/**
 * A table has one bit for each place. The waste from its bottom, followed by the stock from its top, forms
 * one *row* of cards, and no move changes the order of that row. A talon has one bit for each card of the
 * row. The time is `PASS` for each recycle, plus the number of cards in the row before the top of the stock,
 * removed or not.
 *
 * The row leaves out kings. A king that shows can be removed at once and is no card's partner, so it never
 * blocks a move and never helps one.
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
  /** Entry `n` is the number of kings that are drawn before card `n` of the row. The last entry counts all of them. */
  readonly #kingsBefore: readonly number[];

  /**
   * `recycles` is how many more times the waste may be turned over. A search that counts moves must set
   * `isTimed` even when the recycles cannot run out.
   */
  constructor(position: Position, recycles: number, isTimed = !hasEnoughRecycles(recycles, position)) {
    const { places, stock, waste } = position;
    this.#places = places;
    this.#row = [...waste, ...[...stock].reverse()].filter(isNoKing);
    this.#placeRanks = places.map((card) => (card ? rankOf(card) : 0));
    this.#rowRanks = this.#row.map(rankOf);
    this.#cards = { table: masksByRank(this.#placeRanks), talon: masksByRank(this.#rowRanks) };
    this.isTimed = isTimed;
    this.#timeLimit = (Math.min(recycles, places.length) + 1) * PASS;
    const kingsAbove = (card: Card) =>
      stock.includes(card) ? countKings(stock.slice(stock.indexOf(card))) : 0;
    this.#kingsBefore = [...this.#row.map(kingsAbove), countKings(stock)];
    this.start = {
      table: maskWhere(places, Boolean),
      talon: (1 << this.#row.length) - 1,
      time: waste.filter(isNoKing).length,
    };
  }

  /**
   * With enough passes, every card of the talon is in reach, so only the number of cards of each rank
   * matters. The counts of the high ranks follow from the table and the counts of the low ranks.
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
    // Removing a pair from the talon only brings other cards into reach. With enough passes, they are in
    // reach anyway.
    if (this.isTimed) this.#offerTalonPairs(table, talon, time, wasteTop, offer);
  }

  /** No win takes fewer moves than this, because a removal takes one king or one card of each rank of a pair. */
  fewestRemovals(table: number): number {
    const masks = this.#cards.table;
    let count = bitCount(table & masks[KING]);
    for (let rank = 1; rank <= HIGHEST_LOW_RANK; rank++) {
      count += Math.max(bitCount(table & masks[rank]), bitCount(table & masks[TOTAL - rank]));
    }
    return count;
  }

  /**
   * The moves of the step from `board` that leads to `talon` and `time`: the removal, a recycle if there is one,
   * and a move for each card that is passed. Kings that lie in the waste at the start are not counted.
   */
  movesOfStep(board: Board, talon: number, time: number): number {
    if (talon === board.talon) return 1;
    const inWaste = countBefore(board.talon, board.time % PASS);
    const beforeCard = countBefore(board.talon, highestIndex(board.talon ^ talon));
    const isRecycled = Math.floor(time / PASS) > Math.floor(board.time / PASS);
    const turns = isRecycled
      ? bitCount(board.talon) - inWaste + 1 + beforeCard
      : Math.max(0, beforeCard - inWaste);
    return 1 + turns + this.#kingsPassed(talon, time) - this.#kingsPassed(board.talon, board.time);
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

  /** A king is removed when it first shows. In the first pass, the stock is turned as far as the last card taken. */
  #kingsPassed(talon: number, time: number): number {
    if (time >= PASS) return this.#kingsBefore[this.#row.length];
    return talon === this.start.talon ? 0 : this.#kingsBefore[highestIndex(this.start.talon ^ talon)];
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
   * The time after drawing to card `index` of the row and taking it, which leaves `talon`. A card beneath the
   * top of the waste needs a recycle. The stock then begins in the gap that the card has left. The time
   * always points at the start of that gap, so that equal positions have equal times.
   */
  #timeAfter(talon: number, time: number, index: number, wasteTop: number): number {
    const passStart = time - (time % PASS) + (index < wasteTop ? PASS : 0);
    return passStart + highestIndex(talon & ((1 << index) - 1)) + 1;
  }
}
