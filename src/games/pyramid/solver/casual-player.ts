// A simulated player who never peeks or undoes. Its wins decide the difficulty of a deal. A seed and a
// difficulty must give the same deal in every release, so nothing here can change.
// test/data/pyramid-seeds.json checks that.
import { rankOf } from '../../../core/cards.js';
import { passesLeft } from '../../../core/passes.js';
import type { Random } from '../../../core/random.js';
import { TOTAL } from '../engine/moves.js';
import { PLACES, type Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { freePlaces, highestIndex, lowestBit, maskWhere } from './bits.js';

/** In each game, the player overlooks a random percentage of the visible pairs, from 0 up to this. */
const MAX_OVERSIGHT = 10;
/**
 * A pair's appeal is a random number below `NOISE`, plus a bonus for each card that it takes from the
 * pyramid.
 */
const NOISE = 8;
const APPEAL_OF_PLACE = 4;
/** The player gives up after this many passes without a removal. */
const MAX_IDLE_PASSES = 2;

/** The free cards are a bit mask: one bit for each place, then these bits for the stock and the waste. */
const STOCK = PLACES.length;
const WASTE = STOCK + 1;
const ALL_PLACES = (1 << STOCK) - 1;

export class CasualPlayer {
  readonly #start: Position;
  readonly #recycles: number;
  readonly #random: Random;
  /** The rank in each place, then the top ranks of the stock and the waste. 0 means no card. */
  readonly #ranks: number[];
  #table = 0;
  #free = 0;
  #stock: number[] = [];
  #waste: number[] = [];

  constructor(start: Position, rules: Rules, random: Random) {
    this.#start = start;
    this.#recycles = passesLeft(start, rules);
    this.#random = random;
    this.#ranks = [...start.places.map((card) => (card ? rankOf(card) : 0)), 0, 0];
  }

  /** Plays one game with random habits, and returns whether it was won. */
  play(): boolean {
    const { places, stock, waste } = this.#start;
    this.#setTable(maskWhere(places, Boolean));
    this.#stock = stock.map(rankOf);
    this.#waste = waste.map(rankOf);
    const oversight = this.#random(MAX_OVERSIGHT + 1);

    for (let recycles = 0, idlePasses = 0; this.#table;) {
      const removal = this.#chooseRemoval(oversight);
      if (removal) {
        this.#remove(removal);
        idlePasses = 0;
      } else if (this.#stock.length) this.#waste.push(this.#stock.pop()!);
      else if (recycles === this.#recycles || idlePasses === MAX_IDLE_PASSES) return false;
      else {
        [this.#stock, this.#waste] = [this.#waste.reverse(), []];
        recycles++;
        idlePasses++;
      }
    }
    return true;
  }

  /** The mask of a king or a pair; 0 when none is noticed. */
  #chooseRemoval(oversight: number): number {
    const ranks = this.#ranks;
    ranks[STOCK] = this.#stock.at(-1) ?? 0;
    ranks[WASTE] = this.#waste.at(-1) ?? 0;
    let chosen = 0;
    let mostAppeal = -1;
    for (let rest = this.#free | (1 << STOCK) | (1 << WASTE); rest; rest &= rest - 1) {
      const first = highestIndex(lowestBit(rest));
      if (ranks[first] === TOTAL) return 1 << first;
      for (let others = rest & (rest - 1); ranks[first] && others; others &= others - 1) {
        const second = highestIndex(lowestBit(others));
        if (ranks[first] + ranks[second] !== TOTAL || this.#random(100) < oversight) continue;
        const appeal =
          this.#random(NOISE) + (Number(first < STOCK) + Number(second < STOCK)) * APPEAL_OF_PLACE;
        if (appeal > mostAppeal) [chosen, mostAppeal] = [(1 << first) | (1 << second), appeal];
      }
    }
    return chosen;
  }

  #remove(cards: number): void {
    if (cards & (1 << STOCK)) this.#stock.pop();
    if (cards & (1 << WASTE)) this.#waste.pop();
    if (cards & ALL_PLACES) this.#setTable(this.#table & ~cards);
  }

  #setTable(table: number): void {
    this.#table = table;
    this.#free = freePlaces(table);
  }
}
