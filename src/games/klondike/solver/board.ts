import { passesLeft } from '../../../core/passes.js';
import type { Position } from '../engine/position.js';
import {
  anchorOf,
  COLUMN_COUNT,
  heldAbove,
  layoutOf,
  oneIn,
  packHoldings,
  TALON,
  TALON_SIZE,
  type Holdings,
  type Layout,
  type StockRules,
} from './layout.js';
import {
  bitCount,
  CARD_COUNT,
  FIRST_KING,
  HOME,
  idOf,
  kindOf,
  movedBy,
  parentKindOf,
  type CardId,
  type Step,
} from './steps.js';

// Where a card can be. An *anchor* is a column's deepest face-up card, and the cards on it are *loose*. A
// card is *at home* when it is on its foundation.
const HIDDEN = 0;
export const ANCHOR = 1;
export const IN_TALON = 2;
export const LOOSE = 3;
export const AT_HOME = 4;
type Spot = typeof HIDDEN | typeof ANCHOR | typeof IN_TALON | typeof LOOSE | typeof AT_HOME;

/** Thirteen cards on each foundation. */
const ALL_HOME = 0xdddd;

const EVERY_PLACE = -1;
const EVERY_THIRD_PLACE = 0o111111111;

/**
 * A position without two details that do not affect whether it can be won.
 *
 * It does not record which twin a run lies on. The run can move to the other twin whenever that twin is bare
 * (has no card on it), and back again. So it is enough to know how many cards of each kind are bare.
 *
 * It does not record single draws, which matter only for the card that they reach. The waste and the stock
 * form one list, the *talon*, with a cursor after the top card of the waste. A step takes any card that
 * drawing can reach.
 */
export class Board {
  readonly layout: Layout;
  holdings: Holdings = 0;
  /** The height of each foundation, four bits a suit. */
  heights = 0;
  /** One bit for each card of `layout.talon` that is still there. */
  talon = 0;
  cursor = 0;
  /** The number of recycles left. It is counted down only when `layout.limited` is true. */
  recycles = 0;
  #gaps = 0;
  /** `#bare` has a bit for each kind with a bare card, and `#bothBare` for each kind with two bare cards. */
  #bare = 0;
  #bothBare = 0;

  private constructor(layout: Layout) {
    this.layout = layout;
  }

  static of(position: Position, rules: StockRules): Board {
    const layout = layoutOf(position, rules);
    const board = new Board(layout);
    board.talon = (1 << layout.talon.length) - 1;
    board.cursor = position.waste.length;
    board.recycles = Math.min(passesLeft(position, rules), TALON_SIZE) | 0;
    position.tableau.forEach(({ up }, column) => {
      board.holdings += oneIn(column) * layout.columns[column].length;
      if (up.length) board.#uncover(kindOf(idOf(up.at(-1)!)));
      else board.#gaps++;
    });
    for (const card of Object.values(position.foundations).flat())
      board.heights += 1 << ((idOf(card) & 3) * 4);
    return board;
  }

  isWon(): boolean {
    return this.heights === ALL_HOME;
  }

  equals(other: Board): boolean {
    return (
      this.heights === other.heights &&
      this.holdings === other.holdings &&
      this.talon === other.talon &&
      this.cursor === other.cursor &&
      this.recycles === other.recycles
    );
  }

  heightOf(suit: number): number {
    return (this.heights >> (suit * 4)) & 15;
  }

  cardsHome(): number {
    return this.heightOf(0) + this.heightOf(1) + this.heightOf(2) + this.heightOf(3);
  }

  spotOf(card: CardId): Spot {
    if (card >> 2 < this.heightOf(card & 3)) return AT_HOME;
    const { layout } = this;
    if (layout.origin[card] === TALON) return (this.talon >> layout.index[card]) & 1 ? IN_TALON : LOOSE;
    const above = heldAbove(layout, this.holdings, card);
    return above < 0 ? LOOSE : above ? HIDDEN : ANCHOR;
  }

  /** Whether some column would take the card. */
  fits(card: CardId): boolean {
    return card < FIRST_KING ? this.#isBare(parentKindOf(card)) : this.#gaps > 0;
  }

  allows(step: Step): boolean {
    const card = movedBy(step);
    const height = this.heightOf(card & 3);
    if (step < HOME ? !this.fits(card) : card >> 2 !== height) return false;
    const spot = this.spotOf(card);
    if (spot === IN_TALON) return ((this.#placesShown() >> this.#placeOf(card)) & 1) > 0;
    if (spot === AT_HOME) return card >> 2 === height - 1;
    if (step >= HOME) return spot !== HIDDEN && this.#isBare(kindOf(card));
    // Moving a king that has nothing beneath it would only trade one empty column for another.
    return spot === ANCHOR && (card < FIRST_KING || this.layout.index[card] > 0);
  }

  /** Every step that `allows` accepts. */
  steps(): Step[] {
    const steps: Step[] = [];
    for (let suit = 0; suit < 4; suit++) {
      const next = this.heightOf(suit) * 4 + suit;
      if (next < CARD_COUNT && this.allows(next + HOME)) steps.push(next + HOME);
      if (next >= 4 && this.fits(next - 4)) steps.push(next - 4);
    }
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const anchor = anchorOf(this.layout, this.holdings, column);
      if (anchor >= 0 && this.fits(anchor) && this.allows(anchor)) steps.push(anchor);
    }
    const shown = this.#placesShown();
    for (let rest = this.talon, place = 1; rest; rest &= rest - 1, place++) {
      if (!((shown >> place) & 1)) continue;
      const card = this.layout.talon[31 - Math.clz32(rest & -rest)];
      if (this.fits(card)) steps.push(card);
    }
    return steps;
  }

  /** The number of draws and recycles until a talon card first shows, or -1 if it never shows. */
  turnsTo(card: CardId): number {
    const { draw } = this.layout;
    const place = this.#placeOf(card);
    const size = bitCount(this.talon);
    if (this.#showsThisPass(place)) return Math.ceil((place - this.cursor) / draw);
    if (!this.recycles || (place % draw && place < size)) return -1;
    return Math.ceil((size - this.cursor) / draw) + 1 + Math.ceil(place / draw);
  }

  /**
   * Together, `keyLow` and `keyHigh` identify a board within one layout, except for the number of passes
   * left.
   */
  keyLow(): number {
    return (packHoldings(this.holdings) << 16) | this.heights;
  }

  /** All cursors that line up with the draws of a new pass reach the same cards, so they share a key. */
  keyHigh(): number {
    const isInStep = this.layout.draw === 1 || this.cursor % 3 === 0 || this.cursor === bitCount(this.talon);
    return (this.talon << 5) | (isInStep ? 0 : this.cursor);
  }

  /** The board after a step that it allows. */
  after(step: Step): Board {
    const board = this.#copy();
    const card = movedBy(step);
    const spot = this.spotOf(card);
    const oneHome = 1 << ((card & 3) * 4);
    const isFaceUp = spot === ANCHOR || spot === LOOSE;

    // Where the card goes.
    if (step >= HOME) {
      board.heights += oneHome;
      if (isFaceUp) board.#cover(kindOf(card));
    } else {
      if (card < FIRST_KING) board.#cover(parentKindOf(card));
      else board.#gaps--;
      if (!isFaceUp) board.#uncover(kindOf(card));
    }

    // What it leaves behind.
    if (spot === AT_HOME) board.heights -= oneHome;
    else if (spot === IN_TALON) board.#take(card);
    else if (spot === ANCHOR) board.#lift(card);
    else if (card < FIRST_KING) board.#uncover(parentKindOf(card));
    else board.#gaps++;
    return board;
  }

  #copy(): Board {
    const board = new Board(this.layout);
    board.holdings = this.holdings;
    board.heights = this.heights;
    board.talon = this.talon;
    board.cursor = this.cursor;
    board.recycles = this.recycles;
    board.#gaps = this.#gaps;
    board.#bare = this.#bare;
    board.#bothBare = this.#bothBare;
    return board;
  }

  /**
   * Takes a card the first time that it shows. Taking it later would leave the same talon, but fewer passes.
   */
  #take(card: CardId): void {
    const place = this.#placeOf(card);
    if (this.layout.limited && !this.#showsThisPass(place)) this.recycles--;
    this.cursor = place - 1;
    this.talon -= 1 << this.layout.index[card];
  }

  #lift(anchor: CardId): void {
    const column = this.layout.origin[anchor];
    const index = this.layout.index[anchor];
    this.holdings -= oneIn(column);
    if (index) this.#uncover(kindOf(this.layout.columns[column][index - 1]));
    else this.#gaps++;
  }

  /** A card's place in what is left of the talon, from 1. */
  #placeOf(card: CardId): number {
    return bitCount(this.talon & ((2 << this.layout.index[card]) - 1));
  }

  /** One bit for each place that drawing shows in this pass or, if `recycles`, in the next. */
  #placesShown(recycles = this.recycles): number {
    const fromStart = this.layout.draw === 1 ? EVERY_PLACE : EVERY_THIRD_PLACE;
    return (fromStart << this.cursor) | (1 << bitCount(this.talon)) | (recycles && fromStart);
  }

  #showsThisPass(place: number): boolean {
    return ((this.#placesShown(0) >> place) & 1) > 0;
  }

  #isBare(kind: number): boolean {
    return ((this.#bare >> kind) & 1) > 0;
  }

  #uncover(kind: number): void {
    this.#bothBare |= this.#bare & (1 << kind);
    this.#bare |= 1 << kind;
  }

  #cover(kind: number): void {
    if ((this.#bothBare >> kind) & 1) this.#bothBare -= 1 << kind;
    else this.#bare -= 1 << kind;
  }
}
