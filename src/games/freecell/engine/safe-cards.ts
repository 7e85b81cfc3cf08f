import { isRed, rankOf, SUITS, suitOf, type Card } from '../../../core/cards.js';
import type { Move } from './moves.js';
import { cardsIn, cellsOf, COLUMNS, foundationOf, type Position } from './position.js';

/**
 * Whether a card is next for its foundation, and no win can need it elsewhere.
 *
 * Its only use on the table is to carry a card one lower, of the other colour. If both of that colour's
 * foundations are at most two below it, such a card can go up instead. That card's only use is in turn
 * to carry one two lower, of the first colour, which can go up instead if the other foundation of that
 * colour is at most three below. What those could carry is up already. So a win that keeps the card
 * still wins when it, and each of these as it comes to be moved, goes up: that only leaves more room.
 */
function isSafe(card: Card, { foundations }: Position): boolean {
  return SUITS.every((suit) => {
    const lead = rankOf(card) - foundations[suit].length;
    if (suit === suitOf(card)) return lead === 1;
    return lead <= (isRed(`A${suit}`) === isRed(card) ? 3 : 2);
  });
}

/** Sends up the lowest card that can go at no risk, and of equals the first in the order of `SUITS`. */
export function safeMove(position: Position): Move | null {
  const safe = [...cellsOf(position), ...COLUMNS].flatMap((from) => {
    const card = cardsIn(position, from).at(-1);
    return card && isSafe(card, position) ? { from, card } : [];
  });
  const order = (card: Card) => rankOf(card) * SUITS.length + SUITS.indexOf(suitOf(card));
  const first = safe.sort((a, b) => order(a.card) - order(b.card)).at(0);
  return first ? { from: first.from, to: foundationOf(first.card), count: 1 } : null;
}
