import type { Move } from '../engine/moves.js';
import {
  columnIndex,
  COLUMNS,
  foundationOf,
  isColumn,
  type PileId,
  type Position,
} from '../engine/position.js';
import type { Route } from './route.js';
import {
  CARD_COUNT,
  cardOf,
  FIRST_KING,
  HOME,
  idOf,
  kindOf,
  movedBy,
  parentKindOf,
  type CardId,
} from './steps.js';

/** Tracks which column each card is in. A `Board` does not record that, but a real move must name it. */
export class Columns {
  readonly #cards: CardId[][];
  /** The pile of each card. Stock cards count as being in the waste, because they are played from there. */
  readonly #piles = Array<PileId>(CARD_COUNT).fill('w');

  constructor({ tableau, foundations }: Position) {
    this.#cards = tableau.map(({ down, up }) => down.concat(up).map(idOf));
    this.#cards.forEach((cards, column) => cards.forEach((card) => (this.#piles[card] = COLUMNS[column])));
    for (const cards of Object.values(foundations))
      for (const card of cards) this.#piles[idOf(card)] = foundationOf(card);
  }

  isCovered(card: CardId): boolean {
    return this.#countFrom(card) > 1;
  }

  /** The next move towards the route's first step, ignoring draws. */
  moveFor(route: Route): Move {
    const card = movedBy(route.step);
    const from = this.#piles[card];
    const count = this.#countFrom(card);
    if (route.step < HOME) return { from, to: this.#targetFor(card, route), count };
    if (count === 1) return { from, to: foundationOf(cardOf(card)), count };
    // Before a covered card can go home, the run on it must move to the card's twin.
    return { from, to: this.#piles[card ^ 1], count: count - 1 };
  }

  /** Makes the moves of the route's first step, and returns them. */
  play(route: Route): Move[] {
    const card = movedBy(route.step);
    const crosses = route.step >= HOME && this.isCovered(card);
    const move = this.moveFor(route);
    const { from, to, count } = move;
    for (const moved of this.#cardsIn(from)?.splice(-count) ?? [card]) {
      this.#piles[moved] = to;
      this.#cardsIn(to)?.push(moved);
    }
    return crosses ? [move, ...this.play(route)] : [move];
  }

  #cardsIn(pile: PileId): CardId[] | undefined {
    return isColumn(pile) ? this.#cards[columnIndex(pile)] : undefined;
  }

  /** The length of the run that begins with the card. */
  #countFrom(card: CardId): number {
    const cards = this.#cardsIn(this.#piles[card]);
    return cards ? cards.length - cards.indexOf(card) : 1;
  }

  #isBare(card: CardId): boolean {
    return this.#cardsIn(this.#piles[card])?.at(-1) === card;
  }

  #targetFor(card: CardId, route: Route | undefined): PileId {
    if (card >= FIRST_KING) return COLUMNS[this.#cards.findIndex((cards) => !cards.length)];
    const kind = parentKindOf(card);
    const twin = kind * 2;
    if (!this.#isBare(twin)) return this.#piles[twin + 1];
    if (!this.#isBare(twin + 1)) return this.#piles[twin];
    // Cover the twin that goes home later, so that the run does not have to move again.
    while (route && kindOf(route.step - HOME) !== kind) route = route.rest;
    return this.#piles[route ? (route.step - HOME) ^ 1 : twin];
  }
}
