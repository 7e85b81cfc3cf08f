// A position as small integers, changed in place. Seeds keep their winnable and graded deals only
// while the moves are listed in this order: test/data/freecell-seeds.json pins it.
import { RANKS, SUITS, type Card } from '../../../core/cards.js';
import type { Position } from '../engine/position.js';

/** A card is four times its rank, from 0 for an ace, plus its place in `SUITS`. */
export const codeOf = (card: Card): number =>
  RANKS.findIndex((rank) => rank === card[0]) * 4 + SUITS.findIndex((suit) => suit === card[1]);
export const cardOf = (code: number): Card => `${RANKS[code >> 2]}${SUITS[code & 3]}`;

/** Diamonds and hearts are the suits whose two bits differ. */
const colourOf = (card: number) => (card ^ (card >> 1)) & 1;

/** A rank and a colour. The last two kinds, a king's parents, have no cards. */
export const KINDS = 28;
export const kindOf = (card: number): number => ((card >> 2) << 1) | colourOf(card);
export const parentKindOf = (card: number): number => (kindOf(card) + 2) ^ 1;
export const buildsOn = (card: number, base: number): boolean => parentKindOf(card) === kindOf(base);

/** Piles are numbered: the columns, then the cells, then all the foundations as one. */
export const COLUMN_COUNT = 8;
export const HOME = 12;
/** Room for a pile. The longest is a dealt column of seven, with a queen down to an ace built on it. */
export const PILE_SIZE = 20;

export const packMove = (from: number, to: number, count: number): number => (count << 8) | (to << 4) | from;
export const sourceOf = (move: number): number => move & 15;
export const targetOf = (move: number): number => (move >> 4) & 15;
export const countOf = (move: number): number => move >> 8;

// What a card lies on. It can be put only on one of two cards, so on any other it has lain from the start.
const AT_HOME = 0;
const IN_CELL = 1;
const ON_TABLE = 2;
const ON_FIRST_PARENT = 3;
const ON_SECOND_PARENT = 4;
const UNMOVED = 5;

const DIGIT_VALUES = Int32Array.from(RANKS, (_, rank) => UNMOVED ** (RANKS.length - 1 - rank));
const NO_CARD = 255;
const DECK_SIZE = 52;

export const KEY_WORDS = 4;

export const STAGES = 1 << 12;
const hashOf = (card: number) => Math.imul((card + 1) * (card + 1), 0x9e3779b1) >>> Math.clz32(STAGES - 1);

export class Board {
  readonly #bytes = new Uint8Array(KEY_WORDS * 4 + SUITS.length + HOME + HOME * PILE_SIZE);
  /**
   * The whole position, but for the order of the columns and of the cells. Each suit is one number, whose
   * digits in base 5 say what its cards lie on, the ace's first. They run from 1 to 5, which leaves the
   * leading zeros for the cards at home; no two positions share a key, and a move changes one digit.
   */
  readonly key = new Int32Array(this.#bytes.buffer, 0, KEY_WORDS);
  /** How many cards each foundation holds. */
  readonly homes = new Uint8Array(this.#bytes.buffer, this.key.byteLength, SUITS.length);
  readonly lengths = new Uint8Array(this.#bytes.buffer, this.homes.byteOffset + SUITS.length, HOME);
  /** Each pile's cards start at its number times `PILE_SIZE`. */
  readonly cards = new Uint8Array(this.#bytes.buffer, this.lengths.byteOffset + HOME);
  readonly pileCount: number;
  /** A hash, below `STAGES`, of the cards that still lie out of order where they lay at the start. */
  stage = 0;

  /** For each card, the one that it lay on at the start. */
  readonly #firstBases: Uint8Array;
  /** For `load`: the card that lies on each. */
  readonly #covers = new Uint8Array(DECK_SIZE);

  private constructor(pileCount: number, firstBases: Uint8Array) {
    this.pileCount = pileCount;
    this.#firstBases = firstBases;
  }

  static of({ tableau, cells, foundations }: Position): Board {
    const piles = [...tableau, ...cells.map((card) => (card ? [card] : []))];
    const board = new Board(piles.length, new Uint8Array(DECK_SIZE));
    board.homes.set(SUITS.map((suit) => foundations[suit].length));
    for (const [pile, cards] of piles.entries()) {
      for (const card of cards.map(codeOf)) {
        if (board.lengths[pile]) board.#firstBases[card] = board.top(pile);
        const digit = board.#digitOn(pile, card);
        board.key[card & 3] += digit * DIGIT_VALUES[card >> 2];
        if (digit === UNMOVED) board.stage ^= hashOf(card);
        board.#push(pile, card);
      }
    }
    return board;
  }

  clone(): Board {
    return new Board(this.pileCount, this.#firstBases).copy(this);
  }

  /** `other` must have grown from the same start. */
  copy(other: Board): this {
    this.#bytes.set(other.#bytes);
    this.stage = other.stage;
    return this;
  }

  /** Becomes the position whose key is at `offset`. The same key always gives the same order of piles. */
  load(keys: Int32Array, offset: number): void {
    const { cards, lengths } = this;
    const covers = this.#covers.fill(NO_CARD);
    let nextColumn = 0;
    let nextCell = COLUMN_COUNT;
    let stage = 0;
    lengths.fill(0);
    for (let suit = 0; suit < SUITS.length; suit++) {
      let digits = (this.key[suit] = keys[offset + suit]);
      let card = DECK_SIZE - 4 + suit;
      for (; digits; card -= 4) {
        const rest = ((digits - 1) / UNMOVED) | 0;
        const digit = digits - rest * UNMOVED;
        digits = rest;
        if (digit === UNMOVED) {
          covers[this.#firstBases[card]] = card;
          stage ^= hashOf(card);
        } else if (digit === IN_CELL) this.#push(nextCell++, card);
        else if (digit === ON_TABLE) this.#push(nextColumn++, card);
        else covers[parentOf(card, digit)] = card;
      }
      this.homes[suit] = (card >> 2) + 1;
    }
    for (let column = 0; column < nextColumn; column++) {
      const start = column * PILE_SIZE;
      let end = start + 1;
      for (let card = covers[cards[start]]; card !== NO_CARD; card = covers[card]) cards[end++] = card;
      lengths[column] = end - start;
    }
    this.stage = stage;
  }

  /** The card that is `count` from the top of a pile, which must hold so many. */
  top(pile: number, count = 1): number {
    return this.cards[pile * PILE_SIZE + this.lengths[pile] - count];
  }

  cardsLeft(): number {
    const { homes } = this;
    return DECK_SIZE - homes[0] - homes[1] - homes[2] - homes[3];
  }

  play(move: number): void {
    const { cards, lengths } = this;
    const from = sourceOf(move);
    const to = targetOf(move);
    const count = countOf(move);
    lengths[from] -= count;
    const start = from * PILE_SIZE + lengths[from];
    const card = cards[start];
    const oldDigit = this.#digitOn(from, card);
    this.key[card & 3] += (this.#digitOn(to, card) - oldDigit) * DIGIT_VALUES[card >> 2];
    if (oldDigit === UNMOVED) this.stage ^= hashOf(card);
    if (to === HOME) this.homes[card & 3]++;
    else for (let index = start; index < start + count; index++) this.#push(to, cards[index]);
  }

  /** Sends up what the engine's `safeMove` would, one card after another. The argument for it is there. */
  sendSafeCards(): void {
    const { homes, lengths, pileCount } = this;
    for (let pile = 0; pile < pileCount; pile++) {
      if (!lengths[pile]) continue;
      const card = this.top(pile);
      const rank = card >> 2;
      const suit = card & 3;
      if (homes[suit] !== rank) continue;
      if (homes[suit ^ 1] < rank - 1 || homes[suit ^ 2] < rank - 1 || homes[suit ^ 3] < rank - 2) continue;
      this.play(packMove(pile, HOME, 1));
      pile = -1;
    }
  }

  #push(pile: number, card: number): void {
    this.cards[pile * PILE_SIZE + this.lengths[pile]++] = card;
  }

  /** The digit that a card has on top of a pile. */
  #digitOn(pile: number, card: number): number {
    if (pile >= COLUMN_COUNT) return pile === HOME ? AT_HOME : IN_CELL;
    if (!this.lengths[pile]) return ON_TABLE;
    const base = this.top(pile);
    return !buildsOn(card, base) ? UNMOVED : base & 2 ? ON_SECOND_PARENT : ON_FIRST_PARENT;
  }
}

/** A red card's parents are a club, then a spade; a black card's are a diamond, then a heart. */
function parentOf(card: number, digit: number): number {
  const firstSuit = colourOf(card) ^ 1;
  return (card & ~3) + 4 + (digit === ON_FIRST_PARENT ? firstSuit : firstSuit ^ 3);
}
