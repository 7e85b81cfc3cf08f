// How far a board looks from a win. A card is *loose* if it lies on one that it does not build on.
import { COLUMN_COUNT, type Board } from './board.js';
import {
  cardMoved,
  DECK_SIZE,
  FOUNDATION,
  FREE_CELL,
  NO_CARD,
  oppositeOf,
  targetOf,
  twinOf,
} from './codes.js';

/** What each thing on a board costs. All are whole numbers, so that every JavaScript engine agrees. */
export interface Weights {
  /** A card that is not yet up. */
  readonly card: number;
  /** A loose card, and more for each card beneath it. */
  readonly loose: number;
  readonly level: number;
  /** More if one of those is lower, as it must then move before it can go up; and each card built on it. */
  readonly blocker: number;
  readonly onBlocker: number;
  /** A card that covers the next one for a foundation, and more if no foundation is lower than that. */
  readonly overNext: number;
  readonly overLowest: number;
  /** A column in use, and each rank by which its first card is below a king. */
  readonly column: number;
  readonly lowFoot: number;
  /** A cell in use. */
  readonly cell: number;
  /** Each place by which the free cells and empty columns together fall short of three. */
  readonly cramped: number;
  /** A move that splits a run. */
  readonly split: number;
  /** Taken off for a move that bares a card which can go up, or else onto a column. */
  readonly baresNext: number;
  readonly baresFit: number;
}

const KING = 12;
const ROOM_WANTED = 3;

export const STAGES = 1 << 10;
const hashOf = (card: number) => Math.imul((card + 1) * (card + 1), 0x9e3779b1) >>> Math.clz32(STAGES - 1);

const zeros = (length: number) => Array<number>(length).fill(0);

/** Follows one board as it changes. */
export class Estimator {
  readonly #board: Board;
  readonly #weights: Weights;
  // Nothing beneath a loose card has ever moved, so what is known of one at the start holds until it moves.
  readonly #ownCosts = zeros(DECK_SIZE);
  /** Of a loose card and all beneath it. */
  readonly #stackCosts = zeros(DECK_SIZE);
  readonly #stackHashes = zeros(DECK_SIZE);
  /** Of each card that is built on a loose one. */
  readonly #runCosts = zeros(DECK_SIZE);

  /** For each column, the cost of a card on top of it. */
  readonly #tolls = zeros(COLUMN_COUNT);
  #stage = 0;

  constructor(board: Board, weights: Weights) {
    this.#board = board;
    this.#weights = weights;
    for (const top of board.tops) if (top !== NO_CARD) this.#weighStack(top);
  }

  /** A hash, below `STAGES`, of which cards were loose at the last `look`. */
  get stage(): number {
    return this.#stage;
  }

  /** The cost of the board's cards as they lie now. That of its room is left to `costOf`. */
  look(): number {
    const board = this.#board;
    const { tops, heads, bases } = board;
    let cost = board.cardsLeft * this.#weights.card;
    let stage = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      this.#tolls[column] = 0;
      if (tops[column] === NO_CARD) continue;
      const head = heads[tops[column]];
      if (bases[head] === NO_CARD) cost += this.#footCost(head);
      else {
        this.#tolls[column] = this.#runCosts[head];
        cost += this.#stackCosts[head] + board.depthOf(head) * this.#runCosts[head];
        stage ^= this.#stackHashes[head];
      }
    }
    this.#stage = stage;
    return cost + this.#lookForNextCards();
  }

  /** Roughly what a move adds to the last `look`, found without making it. */
  costOf(move: number): number {
    const board = this.#board;
    const card = cardMoved(move);
    const target = targetOf(move);
    const from = board.piles[card];
    const count = board.depthOf(card) + 1;
    let { freeCells, emptyColumns } = board;
    let cost = 0;

    if (board.bases[card] !== NO_CARD) cost += this.#liftCost(card) - count * this.#tolls[from];
    else if (from >= COLUMN_COUNT) freeCells++;
    else {
      cost -= this.#footCost(card);
      emptyColumns++;
    }

    if (target < DECK_SIZE) cost += count * this.#tolls[board.piles[target]];
    else if (target === FOUNDATION) cost -= this.#weights.card;
    else if (target === FREE_CELL) freeCells--;
    else {
      cost += this.#footCost(card);
      emptyColumns--;
    }
    return cost + this.#roomCost(freeCells, emptyColumns);
  }

  stageAfter(move: number): number {
    const { heads, bases } = this.#board;
    const card = cardMoved(move);
    if (heads[card] !== card || bases[card] === NO_CARD) return this.#stage;
    return this.#stage ^ this.#stackHashes[card] ^ this.#stackHashes[heads[bases[card]]];
  }

  /** Gives the lowest rank from the card down. */
  #weighStack(card: number): number {
    const { bases, heads, levels } = this.#board;
    const { loose, level, blocker, onBlocker } = this.#weights;
    const base = bases[card];
    const rank = card >> 2;
    if (base === NO_CARD) {
      this.#stackCosts[card] = this.#footCost(card);
      return rank;
    }
    const lowest = this.#weighStack(base);
    if (heads[card] === card)
      this.#ownCosts[card] = loose + levels[card] * level + (rank > lowest ? blocker : 0);
    this.#stackCosts[card] = this.#stackCosts[base] + this.#ownCosts[card];
    this.#stackHashes[card] = this.#stackHashes[base] ^ hashOf(card);
    this.#runCosts[card] = rank - 1 > lowest ? onBlocker : 0;
    return Math.min(rank, lowest);
  }

  #lookForNextCards(): number {
    const board = this.#board;
    const { homes } = board;
    const { overNext, overLowest } = this.#weights;
    const lowest = Math.min(homes[0], homes[1], homes[2], homes[3]);
    let cost = 0;
    for (let suit = 0; suit < 4; suit++) {
      const next = homes[suit] * 4 + suit;
      if (next >= DECK_SIZE || board.piles[next] >= COLUMN_COUNT) continue;
      const toll = overNext + (homes[suit] === lowest ? overLowest : 0);
      cost += board.depthOf(next) * toll;
      this.#tolls[board.piles[next]] += toll;
    }
    return cost;
  }

  /** Of the first card of a column. */
  #footCost(card: number): number {
    return (KING - (card >> 2)) * this.#weights.lowFoot;
  }

  /** Of taking a card off another. */
  #liftCost(card: number): number {
    const { heads, bases, homes } = this.#board;
    const { split, baresNext, baresFit } = this.#weights;
    const bared = bases[card];
    const isNext = homes[bared & 3] === bared >> 2;
    if (heads[card] !== card) return split - (isNext ? baresNext : 0);
    const parent = oppositeOf(bared) + 4;
    const fits = parent < DECK_SIZE && (this.#endsColumn(parent) || this.#endsColumn(twinOf(parent)));
    return this.#runCosts[card] - this.#ownCosts[card] - (isNext ? baresNext : fits ? baresFit : 0);
  }

  #endsColumn(card: number): boolean {
    const { piles, tops } = this.#board;
    return piles[card] < COLUMN_COUNT && tops[piles[card]] === card;
  }

  #roomCost(freeCells: number, emptyColumns: number): number {
    const { cell, column, cramped } = this.#weights;
    const cellsUsed = this.#board.pileCount - COLUMN_COUNT - freeCells;
    const shortfall = Math.max(0, ROOM_WANTED - freeCells - emptyColumns);
    return cellsUsed * cell + (COLUMN_COUNT - emptyColumns) * column + shortfall * cramped;
  }
}
