// Estimates how far a board is from a win. A card is *loose* if it lies on a card that it does not build on.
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

/**
 * The cost of each feature of a board. All are integers, so that every JavaScript engine gives the same
 * answer.
 */
export interface Weights {
  /** A card that is not on its foundation yet. */
  readonly card: number;
  /** `loose` is the cost of a loose card, and `level` is added for each card beneath it. */
  readonly loose: number;
  readonly level: number;
  /**
   * `blocker` is added if a lower card lies beneath the loose card, which must then move before it can go to
   * its foundation. `onBlocker` is added for each card that is built on a blocker.
   */
  readonly blocker: number;
  readonly onBlocker: number;
  /**
   * `overNext` is the cost of a card that covers the next card for a foundation. `overLowest` is added if
   * that foundation is the lowest.
   */
  readonly overNext: number;
  readonly overLowest: number;
  /**
   * `column` is the cost of a column in use. `lowFoot` is added for each rank by which its first card is
   * below a king.
   */
  readonly column: number;
  readonly lowFoot: number;
  /** A cell in use. */
  readonly cell: number;
  /** Added for each free space fewer than three. Free cells and empty columns both count as spaces. */
  readonly cramped: number;
  /** A move that splits a run. */
  readonly split: number;
  /**
   * Subtracted for a move that uncovers a card that can go to a foundation (`baresNext`) or onto a column
   * (`baresFit`).
   */
  readonly baresNext: number;
  readonly baresFit: number;
}

const KING = 12;
const ROOM_WANTED = 3;

export const STAGES = 1 << 10;
const hashOf = (card: number) => Math.imul((card + 1) * (card + 1), 0x9e3779b1) >>> Math.clz32(STAGES - 1);

const zeros = (length: number) => Array<number>(length).fill(0);

/** Estimates the costs of one board as it changes. */
export class Estimator {
  readonly #board: Board;
  readonly #weights: Weights;
  // No card beneath a loose card has ever moved. So the costs computed at the start stay valid until the
  // loose card moves.
  readonly #ownCosts = zeros(DECK_SIZE);
  /** The cost of a loose card together with all the cards beneath it. */
  readonly #stackCosts = zeros(DECK_SIZE);
  readonly #stackHashes = zeros(DECK_SIZE);
  /** For each loose card, the cost of every card that is built on it. */
  readonly #runCosts = zeros(DECK_SIZE);

  /** For each column, the cost of a card on top of it. */
  readonly #tolls = zeros(COLUMN_COUNT);
  #stage = 0;

  constructor(board: Board, weights: Weights) {
    this.#board = board;
    this.#weights = weights;
    for (const top of board.tops) if (top !== NO_CARD) this.#weighStack(top);
  }

  /** A hash, below `STAGES`, of which cards were loose at the last `evaluate`. */
  get stage(): number {
    return this.#stage;
  }

  /**
   * The cost of the board's cards as they lie now. `costOf` adds the cost of the cells and columns in use.
   */
  evaluate(): number {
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

  /** Estimates what a move adds to the last `evaluate`, without making the move. */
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

  /** Computes the costs of a card and all the cards beneath it, and returns the lowest rank among them. */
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

  /** The cost of a card as the first card of a column. */
  #footCost(card: number): number {
    return (KING - (card >> 2)) * this.#weights.lowFoot;
  }

  /** The cost of taking a card off another card. */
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
