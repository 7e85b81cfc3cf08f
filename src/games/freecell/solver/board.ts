// A position as small integers, changed in place.
import { RANKS, SUITS } from '../../../core/cards.js';
import type { Position } from '../engine/position.js';
import {
  buildsOn,
  cardMoved,
  codeOf,
  DECK_SIZE,
  FOUNDATION,
  FREE_CELL,
  NO_CARD,
  oppositeOf,
  packMove,
  targetOf,
  twinOf,
} from './codes.js';

/** Piles are numbered: the columns, then the cells, then all the foundations as one. */
export const COLUMN_COUNT = 8;
export const HOME = 12;

// What a card lies on. A card can be moved onto only two cards, its parents. If it lies on any other card, it
// has not moved since the start.
const AT_HOME = 0;
const IN_CELL = 1;
const ON_TABLE = 2;
const ON_FIRST_PARENT = 3;
const ON_SECOND_PARENT = 4;
const UNMOVED = 5;

const DIGIT_VALUES = Int32Array.from(RANKS, (_, rank) => UNMOVED ** (RANKS.length - 1 - rank));

export const KEY_WORDS = 4;
const BYTES = 256;

// What a board keeps count of.
const EMPTY_COLUMNS = 0;
const FREE_CELLS = 1;
const UNMOVED_CARDS = 2;
const roomIn = (pile: number) => (pile < COLUMN_COUNT ? EMPTY_COLUMNS : FREE_CELLS);

function digitOf(card: number, pile: number, base: number): number {
  if (pile >= COLUMN_COUNT) return pile === HOME ? AT_HOME : IN_CELL;
  if (base === NO_CARD) return ON_TABLE;
  return !buildsOn(card, base) ? UNMOVED : base & 2 ? ON_SECOND_PARENT : ON_FIRST_PARENT;
}

const bytesAfter = ({ buffer, byteOffset, byteLength }: ArrayBufferView, length: number) =>
  new Uint8Array(buffer, byteOffset + byteLength, length);

export class Board {
  /**
   * The whole position, except for the order of the columns and of the cells. Each suit is one number. Its
   * digits in base 5 say what each card lies on, with the ace's digit first. The digits run from 1 to 5, so
   * leading zeros can stand for the cards on the foundation. No two positions share a key, and a move changes
   * one digit.
   */
  readonly key: Int32Array;
  /** How many cards each foundation holds. */
  readonly homes: Uint8Array;
  /** For each pile, its top card. `HOME` never has one. */
  readonly tops: Uint8Array;
  /**
   * For each card: its pile, the card that it lies on, the number of cards beneath it, and the highest card
   * of its run.
   */
  readonly piles: Uint8Array;
  readonly bases: Uint8Array;
  readonly levels: Uint8Array;
  readonly heads: Uint8Array;
  readonly pileCount: number;

  /** The memory of all the arrays above, followed by their saved copies. */
  readonly #bytes: Uint8Array;
  readonly #counts: Uint8Array;
  readonly #firstBases: Uint8Array;
  /** Used by `load`: for each card, the card that lies on it. */
  readonly #covers = new Uint8Array(DECK_SIZE);

  /** `slots` is how many copies can be saved. */
  constructor({ tableau, cells, foundations }: Position, slots = 0) {
    const bytes = new Uint8Array(BYTES * (1 + slots));
    const { buffer } = bytes;
    this.#bytes = bytes;
    this.key = new Int32Array(buffer, 0, KEY_WORDS);
    this.homes = bytesAfter(this.key, SUITS.length);
    this.tops = bytesAfter(this.homes, HOME + 1);
    this.#counts = bytesAfter(this.tops, 3);
    this.piles = bytesAfter(this.#counts, DECK_SIZE);
    this.bases = bytesAfter(this.piles, DECK_SIZE);
    this.levels = bytesAfter(this.bases, DECK_SIZE);
    this.heads = bytesAfter(this.levels, DECK_SIZE);
    this.pileCount = COLUMN_COUNT + cells.length;

    this.#clear();
    SUITS.forEach((suit, index) => (this.homes[index] = foundations[suit].length));
    // A position's arrays are frozen, and `forEach` is several times slower on a frozen array.
    let pile = 0;
    for (const cards of tableau) {
      for (const card of cards) this.#deal(codeOf(card), pile);
      pile++;
    }
    for (const card of cells) {
      if (card) this.#deal(codeOf(card), pile);
      pile++;
    }
    this.#firstBases = this.bases.slice();
  }

  get emptyColumns(): number {
    return this.#counts[EMPTY_COLUMNS];
  }

  get freeCells(): number {
    return this.#counts[FREE_CELLS];
  }

  get cardsLeft(): number {
    const { homes } = this;
    return DECK_SIZE - homes[0] - homes[1] - homes[2] - homes[3];
  }

  /**
   * This falls with each move that the engine's `isProgress` counts. It never rises, and is 0 when the game
   * is won.
   */
  get workLeft(): number {
    return this.cardsLeft + this.#counts[UNMOVED_CARDS];
  }

  save(slot: number): void {
    this.#bytes.copyWithin((slot + 1) * BYTES, 0, BYTES);
  }

  restore(slot: number): void {
    this.#bytes.copyWithin(0, (slot + 1) * BYTES, (slot + 2) * BYTES);
  }

  /**
   * Loads the position whose key is at `offset`. That position must come from the same start as this board.
   */
  load(keys: Int32Array, offset: number): void {
    const covers = this.#covers.fill(NO_CARD);
    let nextColumn = 0;
    let nextCell = COLUMN_COUNT;
    this.#clear();
    for (let suit = 0; suit < SUITS.length; suit++) {
      let digits = keys[offset + suit];
      let card = DECK_SIZE - 4 + suit;
      this.key[suit] = digits;
      for (; digits; card -= 4) {
        const rest = ((digits - 1) / UNMOVED) | 0;
        const digit = digits - rest * UNMOVED;
        digits = rest;
        if (digit === UNMOVED) covers[this.#firstBases[card]] = card;
        else if (digit === IN_CELL) this.#put(card, nextCell++);
        else if (digit === ON_TABLE) this.#put(card, nextColumn++);
        else covers[digit === ON_FIRST_PARENT ? oppositeOf(card) + 4 : twinOf(oppositeOf(card)) + 4] = card;
      }
      this.homes[suit] = (card >> 2) + 1;
    }
    for (let column = 0; column < nextColumn; column++) {
      for (let card = covers[this.tops[column]]; card !== NO_CARD; card = covers[card])
        this.#put(card, column);
    }
  }

  /** How many cards lie on a card. The card must not be on a foundation. */
  depthOf(card: number): number {
    return this.levels[this.tops[this.piles[card]]] - this.levels[card];
  }

  /**
   * The pile that a move's target stands for. For a free cell or an empty column, this is the first such
   * pile.
   */
  pileFor(target: number): number {
    if (target < DECK_SIZE) return this.piles[target];
    if (target === FOUNDATION) return HOME;
    let pile = target === FREE_CELL ? COLUMN_COUNT : 0;
    while (this.tops[pile] !== NO_CARD) pile++;
    return pile;
  }

  play(move: number): void {
    const { tops, piles, bases, levels, heads } = this;
    const card = cardMoved(move);
    const target = targetOf(move);
    const from = piles[card];
    const to = this.pileFor(target);
    const top = tops[from];
    const base = tops[to];
    this.key[card & 3] +=
      (digitOf(card, to, base) - digitOf(card, from, bases[card])) * DIGIT_VALUES[card >> 2];
    tops[from] = bases[card];
    if (bases[card] === NO_CARD) this.#counts[roomIn(from)]++;
    else if (heads[card] === card) this.#counts[UNMOVED_CARDS]--;
    if (to === HOME) {
      piles[card] = HOME;
      this.homes[card & 3]++;
      return;
    }

    const isBare = base === NO_CARD;
    const head = isBare ? card : heads[base];
    const rise = (isBare ? 0 : levels[base] + 1) - levels[card];
    if (isBare) this.#counts[roomIn(to)]--;
    for (let moved = top; moved !== tops[from]; moved = bases[moved]) {
      piles[moved] = to;
      heads[moved] = head;
      levels[moved] += rise;
    }
    bases[card] = base;
    tops[to] = top;
  }

  /**
   * The card that the engine's `safeMove` would move, or `NO_CARD`. engine/safe-cards.ts explains why that is
   * sound.
   */
  safeCard(): number {
    const { homes, tops, piles } = this;
    let lowest = NO_CARD;
    for (let suit = 0; suit < 4; suit++) {
      const rank = homes[suit];
      const card = rank * 4 + suit;
      if (card >= DECK_SIZE || tops[piles[card]] !== card || card > lowest) continue;
      if (homes[suit ^ 1] >= rank - 1 && homes[suit ^ 2] >= rank - 1 && homes[suit ^ 3] >= rank - 2)
        lowest = card;
    }
    return lowest;
  }

  sendSafeCards(): void {
    for (let card = this.safeCard(); card !== NO_CARD; card = this.safeCard())
      this.play(packMove(card, FOUNDATION));
  }

  #clear(): void {
    this.tops.fill(NO_CARD);
    this.piles.fill(HOME);
    this.#counts[EMPTY_COLUMNS] = COLUMN_COUNT;
    this.#counts[FREE_CELLS] = this.pileCount - COLUMN_COUNT;
    this.#counts[UNMOVED_CARDS] = 0;
  }

  #deal(card: number, pile: number): void {
    this.key[card & 3] += digitOf(card, pile, this.tops[pile]) * DIGIT_VALUES[card >> 2];
    this.#put(card, pile);
  }

  #put(card: number, pile: number): void {
    const base = this.tops[pile];
    const isBuilt = buildsOn(card, base);
    if (base === NO_CARD) this.#counts[roomIn(pile)]--;
    else if (!isBuilt) this.#counts[UNMOVED_CARDS]++;
    this.piles[card] = pile;
    this.bases[card] = base;
    this.levels[card] = base === NO_CARD ? 0 : this.levels[base] + 1;
    this.heads[card] = isBuilt ? this.heads[base] : card;
    this.tops[pile] = card;
  }
}
