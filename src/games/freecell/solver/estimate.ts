// How far a board looks from a win. Seeds keep their winnable and graded deals only while this is unchanged.
import { buildsOn, COLUMN_COUNT, PILE_SIZE, type Board } from './board.js';

/** What each thing on a board costs. All are whole numbers, so that every JavaScript engine agrees. */
export interface Weights {
  /** A card that is not yet up. */
  readonly card: number;
  /** A card that lies on one it does not build on. */
  readonly loose: number;
  /** More for such a card if a lower one lies anywhere beneath it, as it must move before it can go up. */
  readonly blocker: number;
  /** Each rank by which any card is higher than the lowest beneath it. */
  readonly blockerRank: number;
  /** A card that covers the next one for a foundation. */
  readonly overNext: number;
  /** A card that covers the one after that. */
  readonly overSecond: number;
  /** A column in use. */
  readonly column: number;
  /** A cell in use. */
  readonly cell: number;
  /** Each rank of the card in it, as a high one stays there longer. */
  readonly cellRank: number;
  /** Each place by which the free cells and empty columns together fall short of two. */
  readonly cramped: number;
}

const ROOM_WANTED = 2;

/** Of a column that holds a card. */
function columnCost({ cards, lengths, homes }: Board, column: number, weights: Weights): number {
  const { loose, blocker, blockerRank, overNext, overSecond } = weights;
  const start = column * PILE_SIZE;
  const end = start + lengths[column];
  let cost = weights.column;
  let lowest = cards[start] >> 2;
  let covering = 0;
  for (let index = start + 1; index < end; index++) {
    const card = cards[index];
    const base = cards[index - 1];
    const wait = (base >> 2) - homes[base & 3];
    covering += +(wait === 0) * overNext + +(wait === 1) * overSecond;
    const rise = (card >> 2) - lowest;
    const blocks = +(rise > 0);
    // Products in place of branches, which would be mispredicted half the time.
    cost += covering + blocks * rise * blockerRank + +!buildsOn(card, base) * (loose + blocks * blocker);
    lowest += (1 - blocks) * rise;
  }
  return cost;
}

/** Estimates the boards that one move makes of a board. Most of their columns are that board's. */
export class Estimator {
  readonly #weights: Weights;
  readonly #columnCosts = new Int32Array(COLUMN_COUNT);
  #parent: Board;

  constructor(weights: Weights, parent: Board) {
    this.#weights = weights;
    this.#parent = parent;
    this.lookFrom(parent);
  }

  lookFrom(parent: Board): void {
    this.#parent = parent;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      if (parent.lengths[column]) this.#columnCosts[column] = columnCost(parent, column, this.#weights);
    }
  }

  /** For the board last looked from, or one that a move and its safe cards have made of a copy. */
  estimate(board: Board): number {
    const weights = this.#weights;
    const parent = this.#parent;
    const { lengths, pileCount } = board;
    const cardsLeft = board.cardsLeft();
    const hasSameHomes = cardsLeft === parent.cardsLeft();
    let cost = cardsLeft * weights.card;
    let room = 0;
    for (let pile = 0; pile < pileCount; pile++) {
      if (!lengths[pile]) room++;
      else if (pile >= COLUMN_COUNT) cost += weights.cell + (board.top(pile) >> 2) * weights.cellRank;
      else if (hasSameHomes && lengths[pile] === parent.lengths[pile]) cost += this.#columnCosts[pile];
      else cost += columnCost(board, pile, weights);
    }
    return cost + Math.max(0, ROOM_WANTED - room) * weights.cramped;
  }
}
