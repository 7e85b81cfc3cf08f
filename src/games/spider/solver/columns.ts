import { KING } from '../../../core/cards.js';
import { UNSEEN } from './codes.js';
import { disorderOfLink, type Weights } from './evaluation.js';

/** Two columns have the same id only if they hold the same cards. */
export type ColumnId = number;

export const EMPTY: ColumnId = 0;

/**
 * An id must fit in 16 bits. Positions share so many columns that the widest search uses only about a fifth
 * of the ids.
 */
const MAX_COLUMNS = 1 << 16;

/**
 * Stores each column that a search has seen once, as a card on top of a shorter column. A position is then
 * just ten ids, and the properties of a column are computed only once.
 */
export class Columns {
  readonly top: Uint8Array;
  readonly height: Uint8Array;
  /** How many of the cards are face down. */
  readonly hidden: Uint8Array;
  /** How many of the top cards move together. */
  readonly run: Uint8Array;
  readonly disorder: Uint16Array;

  readonly #below: Uint16Array;
  /** For each column, a linked list of the columns that add one card to it. */
  readonly #firstAbove: Uint16Array;
  readonly #nextAbove: Uint16Array;
  readonly #weights: Weights;
  #size = 1;

  constructor(weights: Weights, wanted: number) {
    const capacity = Math.min(wanted, MAX_COLUMNS);
    this.#weights = weights;
    this.top = new Uint8Array(capacity);
    this.height = new Uint8Array(capacity);
    this.hidden = new Uint8Array(capacity);
    this.run = new Uint8Array(capacity);
    this.disorder = new Uint16Array(capacity);
    this.#below = new Uint16Array(capacity);
    this.#firstAbove = new Uint16Array(capacity);
    this.#nextAbove = new Uint16Array(capacity);
  }

  /** How many more columns there is room for. */
  get room(): number {
    return this.top.length - this.#size;
  }

  clear(): void {
    this.#size = 1;
    this.#firstAbove[EMPTY] = EMPTY;
  }

  /**
   * Turns the column's top card face down, and puts `card` on it. The hidden card turns up when it is on top
   * again.
   */
  cover(column: ColumnId, card: number): ColumnId {
    if (column === EMPTY) return this.lay(column, card, 1);
    const made = this.#make(column, card, 1, this.#weights.hidden);
    this.hidden[made]++;
    return made;
  }

  /**
   * Puts a run on the column, starting with its highest card. If that finishes a run, the finished run is
   * removed.
   */
  lay(column: ColumnId, highest: number, count: number): ColumnId {
    if (this.finishesRun(column, highest, count)) return this.lift(column, KING - count);
    for (let card = highest; card > highest - count; card--) column = this.#withCard(column, card);
    return column;
  }

  /** The column without its top cards. */
  lift(column: ColumnId, count: number): ColumnId {
    for (; count > 0; count--) column = this.#below[column];
    return column;
  }

  finishesRun(column: ColumnId, highest: number, count: number): boolean {
    return this.top[column] === highest + 1 && this.run[column] + count === KING;
  }

  #withCard(column: ColumnId, card: number): ColumnId {
    for (let above = this.#firstAbove[column]; above !== EMPTY; above = this.#nextAbove[above]) {
      if (this.top[above] === card) return above;
    }
    const base = this.top[column];
    const run = base === card + 1 ? this.run[column] + 1 : 1;
    const made = this.#make(column, card, run, disorderOfLink(this.#weights, base, card));
    this.#nextAbove[made] = this.#firstAbove[column];
    this.#firstAbove[column] = made;
    return made;
  }

  #make(below: ColumnId, card: number, run: number, disorder: number): ColumnId {
    const made = this.#size++;
    this.top[made] = card;
    this.height[made] = this.height[below] + 1;
    this.hidden[made] = this.hidden[below];
    this.run[made] = card === UNSEEN ? 0 : run;
    this.disorder[made] = this.disorder[below] + disorder;
    this.#below[made] = below;
    this.#firstAbove[made] = EMPTY;
    return made;
  }
}
