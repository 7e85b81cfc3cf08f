import { passesLeft, type Position } from '../engine/position.js';
import {
  COLUMN_COUNT,
  heldIn,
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
  FIRST_KING,
  HOME,
  idOf,
  kindOf,
  movedBy,
  parentKindOf,
  type CardId,
  type Step,
} from './steps.js';

/** Where a card is. An anchor is a column's deepest face-up card; the cards on it are loose. */
export enum Spot {
  Hidden,
  Anchor,
  Talon,
  Loose,
  Home,
}

const ALL_HOME = 0xdddd;

/**
 * A position with two things forgotten, neither of which changes what can be won.
 *
 * Which twin carries a run: the run can cross to the other twin whenever that one is bare, and
 * back. So it is enough to know how many cards of each kind are bare.
 *
 * Draws: they matter only for the card they lead to. Waste and stock are one list, the talon, with
 * a cursor after the waste's top card, and a step takes any card that drawing can reach.
 */
export class Board {
  declare readonly layout: Layout;
  declare holdings: Holdings;
  /** The height of each foundation, four bits a suit. */
  declare heights: number;
  /** One bit for each card of `layout.talon` that is still there. */
  declare talon: number;
  declare cursor: number;
  declare recycles: number;
  declare gaps: number;
  /** One bit for each kind with a bare card, and for each with two. */
  declare bare: number;
  declare bothBare: number;

  private constructor(from: Omit<Board, Methods>) {
    this.layout = from.layout;
    this.holdings = from.holdings;
    this.heights = from.heights;
    this.talon = from.talon;
    this.cursor = from.cursor;
    this.recycles = from.recycles;
    this.gaps = from.gaps;
    this.bare = from.bare;
    this.bothBare = from.bothBare;
  }

  static of(position: Position, rules: StockRules): Board {
    const layout = layoutOf(position, rules);
    const board = new Board({
      layout,
      holdings: 0,
      heights: 0,
      talon: (1 << layout.talon.length) - 1,
      cursor: position.waste.length,
      recycles: Math.min(passesLeft(position, rules), TALON_SIZE) | 0,
      gaps: 0,
      bare: 0,
      bothBare: 0,
    });
    position.tableau.forEach(({ up }, column) => {
      board.holdings += oneIn(column) * layout.columns[column]!.length;
      if (up.length) board.#uncover(kindOf(idOf(up.at(-1)!)));
      else board.gaps++;
    });
    for (const card of Object.values(position.foundations).flat())
      board.heights += 1 << ((idOf(card) & 3) * 4);
    return board;
  }

  isWon(): boolean {
    return this.heights === ALL_HOME;
  }

  heightOf(suit: number): number {
    return (this.heights >> (suit * 4)) & 15;
  }

  spotOf(card: CardId): Spot {
    if (card >> 2 < this.heightOf(card & 3)) return Spot.Home;
    const origin = this.layout.origin[card]!;
    const index = this.layout.index[card]!;
    if (origin === TALON) return (this.talon >> index) & 1 ? Spot.Talon : Spot.Loose;
    const cardsAbove = origin < TALON ? heldIn(this.holdings, origin) - index - 1 : -1;
    return cardsAbove < 0 ? Spot.Loose : cardsAbove ? Spot.Hidden : Spot.Anchor;
  }

  /** Whether some column would take the card. */
  fits(card: CardId): boolean {
    return card < FIRST_KING ? this.#isBare(parentKindOf(card)) : this.gaps > 0;
  }

  allows(step: Step): boolean {
    const card = movedBy(step);
    const spot = this.spotOf(card);
    const above = (card >> 2) - this.heightOf(card & 3);
    if (step < HOME ? !this.fits(card) : above) return false;
    if (spot === Spot.Talon) return this.turnsTo(card) >= 0;
    if (spot === Spot.Home) return above === -1;
    if (step >= HOME) return spot !== Spot.Hidden && this.#isBare(kindOf(card));
    // A king with nothing beneath would only trade one gap for another.
    return spot === Spot.Anchor && (card < FIRST_KING || this.layout.index[card]! > 0);
  }

  /** Every step that `allows` accepts. */
  steps(): Step[] {
    const { columns, talon } = this.layout;
    const steps: Step[] = [];
    for (let suit = 0; suit < 4; suit++) {
      const next = this.heightOf(suit) * 4 + suit;
      if (next < 52 && this.allows(next + HOME)) steps.push(next + HOME);
      if (next >= 4 && this.fits(next - 4)) steps.push(next - 4);
    }
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const held = heldIn(this.holdings, column);
      const anchor = held ? columns[column]![held - 1]! : -1;
      if (held && this.fits(anchor) && this.allows(anchor)) steps.push(anchor);
    }
    for (let rest = this.talon; rest; rest &= rest - 1) {
      const card = talon[31 - Math.clz32(rest & -rest)]!;
      if (this.fits(card) && this.turnsTo(card) >= 0) steps.push(card);
    }
    return steps;
  }

  /** How many draws and recycles first show a card of the talon; -1 when none do. */
  turnsTo(card: CardId): number {
    const { draw } = this.layout;
    const place = this.#placeOf(card);
    const size = bitCount(this.talon);
    if (this.#showsThisPass(place)) return Math.ceil((place - this.cursor) / draw);
    if (!this.recycles || (place % draw && place < size)) return -1;
    return Math.ceil((size - this.cursor) / draw) + 1 + Math.ceil(place / draw);
  }

  /** Whether drawing on shows the same cards as a fresh pass would. */
  isInStep(): boolean {
    return this.cursor % this.layout.draw === 0 || this.cursor === bitCount(this.talon);
  }

  keyLow(): number {
    return (packHoldings(this.holdings) << 16) | this.heights;
  }

  keyHigh(): number {
    return (this.talon << 5) | (this.isInStep() ? 0 : this.cursor);
  }

  /** The board after a step that it allows. */
  after(step: Step): Board {
    const board = new Board(this);
    const card = movedBy(step);
    const spot = this.spotOf(card);
    const oneHome = 1 << ((card & 3) * 4);
    const isFaceUp = spot === Spot.Anchor || spot === Spot.Loose;

    if (step >= HOME) {
      board.heights += oneHome;
      if (isFaceUp) board.#cover(kindOf(card));
    } else {
      if (card < FIRST_KING) board.#cover(parentKindOf(card));
      else board.gaps--;
      if (!isFaceUp) board.#uncover(kindOf(card));
    }

    if (spot === Spot.Home) board.heights -= oneHome;
    else if (spot === Spot.Talon) board.#take(card);
    else if (spot === Spot.Anchor) board.#lift(card);
    else if (card < FIRST_KING) board.#uncover(parentKindOf(card));
    else board.gaps++;
    return board;
  }

  #take(card: CardId): void {
    const place = this.#placeOf(card);
    if (this.layout.limited && !this.#showsThisPass(place)) this.recycles--;
    this.cursor = place - 1;
    this.talon -= 1 << this.layout.index[card]!;
  }

  #lift(anchor: CardId): void {
    const column = this.layout.origin[anchor]!;
    const index = this.layout.index[anchor]!;
    this.holdings -= oneIn(column);
    if (index) this.#uncover(kindOf(this.layout.columns[column]![index - 1]!));
    else this.gaps++;
  }

  /** A card's place in what is left of the talon, from 1. */
  #placeOf(card: CardId): number {
    return bitCount(this.talon & ((2 << this.layout.index[card]!) - 1));
  }

  #showsThisPass(place: number): boolean {
    const ahead = place - this.cursor;
    return ahead >= 0 && (ahead % this.layout.draw === 0 || place === bitCount(this.talon));
  }

  #isBare(kind: number): boolean {
    return ((this.bare >> kind) & 1) > 0;
  }

  #uncover(kind: number): void {
    this.bothBare |= this.bare & (1 << kind);
    this.bare |= 1 << kind;
  }

  #cover(kind: number): void {
    if ((this.bothBare >> kind) & 1) this.bothBare -= 1 << kind;
    else this.bare -= 1 << kind;
  }
}

type Methods = {
  [Name in keyof Board]: Board[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof Board];
