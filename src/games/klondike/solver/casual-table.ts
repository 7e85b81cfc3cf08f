import type { Position } from '../engine/position.js';
import { COLUMN_COUNT, TALON_SIZE } from './layout.js';
import { CARD_COUNT, FIRST_KING, idOf, kindOf, parentKindOf, type CardId } from './steps.js';

export const NONE = -1;

/** Six hidden cards under a run of thirteen. */
const COLUMN_ROOM = 19;

/**
 * A table for thousands of quick games: it changes in place and allocates nothing. Unlike a `Board`, it knows
 * where each face-up card lies and makes every draw. It does not check that moves are legal.
 */
export class CasualTable {
  readonly #dealtColumns = new Int8Array(COLUMN_COUNT * COLUMN_ROOM);
  readonly #dealtTalon: Int8Array;
  readonly #cards = new Int8Array(COLUMN_COUNT * COLUMN_ROOM);
  readonly #sizes = new Int8Array(COLUMN_COUNT);
  readonly #hidden = new Int8Array(COLUMN_COUNT);
  readonly #heights = new Int8Array(4);
  /** The waste from its bottom card, then the stock in the order it is drawn. */
  readonly #talon = new Int8Array(TALON_SIZE);
  #talonSize = 0;
  #wasteSize = 0;
  #cardsHome = 0;
  /** One bit for each kind that is on top of a column. */
  #bareKinds = 0;
  #gaps = 0;

  /** Takes the position before the first move. */
  constructor({ tableau, stock }: Position) {
    tableau.forEach(({ down, up }, column) =>
      this.#dealtColumns.set([...down, ...up].map(idOf), column * COLUMN_ROOM),
    );
    this.#dealtTalon = new Int8Array(stock.map(idOf).reverse());
  }

  deal(): void {
    this.#cards.set(this.#dealtColumns);
    this.#talon.set(this.#dealtTalon);
    this.#heights.fill(0);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      this.#sizes[column] = column + 1;
      this.#hidden[column] = column;
    }
    this.#talonSize = TALON_SIZE;
    this.#wasteSize = 0;
    this.#cardsHome = 0;
    this.#noteTops();
  }

  isWon(): boolean {
    return this.#cardsHome === CARD_COUNT;
  }

  hasStock(): boolean {
    return this.#wasteSize < this.#talonSize;
  }

  hasGap(): boolean {
    return this.#gaps > 0;
  }

  sizeOf(column: number): number {
    return this.#sizes[column];
  }

  hiddenIn(column: number): number {
    return this.#hidden[column];
  }

  cardAt(column: number, index: number): CardId {
    return this.#cards[column * COLUMN_ROOM + index];
  }

  topOf(column: number): CardId {
    return this.#sizes[column] ? this.cardAt(column, this.#sizes[column] - 1) : NONE;
  }

  wasteTop(): CardId {
    return this.#wasteSize ? this.#talon[this.#wasteSize - 1] : NONE;
  }

  isNextForHome(card: CardId): boolean {
    return card >> 2 === this.#heights[card & 3];
  }

  /** How far a card would stand above the lower foundation of the other colour. */
  leadOf(card: CardId): number {
    return (card >> 2) + 1 - Math.min(this.#heights[(card & 3) ^ 2], this.#heights[(card & 3) ^ 3]);
  }

  /** Whether some column would take the card. */
  fits(card: CardId): boolean {
    return card < FIRST_KING ? ((this.#bareKinds >> parentKindOf(card)) & 1) > 0 : this.hasGap();
  }

  /**
   * The first column that takes the card, going right from `first` and wrapping around. The card must fit
   * somewhere.
   */
  columnFor(card: CardId, first: number): number {
    for (let column = first; ; column = (column + 1) % COLUMN_COUNT) {
      const top = this.topOf(column);
      if (top === NONE ? card >= FIRST_KING : kindOf(top) === parentKindOf(card)) return column;
    }
  }

  draw(count: number): void {
    this.#wasteSize = Math.min(this.#wasteSize + count, this.#talonSize);
  }

  recycle(): void {
    this.#wasteSize = 0;
  }

  sendWasteHome(): void {
    this.#putHome(this.#takeWaste());
  }

  sendTopHome(column: number): void {
    this.#putHome(this.topOf(column));
    this.#cutAt(column, this.#sizes[column] - 1);
  }

  buildWaste(target: number): void {
    this.#putOn(target, this.#takeWaste());
    this.#noteTops();
  }

  moveRun(column: number, index: number, target: number): void {
    for (let place = index; place < this.#sizes[column]; place++)
      this.#putOn(target, this.cardAt(column, place));
    this.#cutAt(column, index);
  }

  #takeWaste(): CardId {
    const card = this.wasteTop();
    this.#wasteSize--;
    this.#talonSize--;
    for (let place = this.#wasteSize; place < this.#talonSize; place++)
      this.#talon[place] = this.#talon[place + 1];
    return card;
  }

  #putHome(card: CardId): void {
    this.#heights[card & 3]++;
    this.#cardsHome++;
  }

  #putOn(column: number, card: CardId): void {
    this.#cards[column * COLUMN_ROOM + this.#sizes[column]++] = card;
  }

  #cutAt(column: number, size: number): void {
    this.#sizes[column] = size;
    if (size && this.#hidden[column] === size) this.#hidden[column]--;
    this.#noteTops();
  }

  #noteTops(): void {
    this.#bareKinds = 0;
    this.#gaps = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      if (this.#sizes[column]) this.#bareKinds |= 1 << kindOf(this.topOf(column));
      else this.#gaps++;
    }
  }
}
