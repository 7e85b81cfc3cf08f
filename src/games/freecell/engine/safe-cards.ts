import { isRed, rankOf, SUITS, suitOf, type Card } from '../../../core/cards.js';
import type { Move } from './moves.js';
import { cardsIn, cellsOf, COLUMNS, foundationOf, type Position } from './position.js';

/**
 * Whether a card is next for its foundation, and no win can need it anywhere else.
 *
 * On the table, the card is only useful as a base for a card one rank lower of the other colour. If both
 * foundations of that colour are at most two ranks below the card, that lower card can go to its foundation
 * instead. The lower card is in turn only a base for a card two ranks lower of the first colour. That card
 * can go to its foundation too, if the other foundation of the first colour is at most three ranks below. Any
 * card that could lie on it is already on a foundation. So a win that keeps the card on the table still wins
 * if these cards go to the foundations instead, which only leaves more room.
 */
function isSafe(card: Card, { foundations }: Position): boolean {
  return SUITS.every((suit) => {
    const lead = rankOf(card) - foundations[suit].length;
    if (suit === suitOf(card)) return lead === 1;
    return lead <= (isRed(`A${suit}`) === isRed(card) ? 3 : 2);
  });
}

/** The move of the lowest card that can go to its foundation at no risk. Ties follow the order of `SUITS`. */
export function safeMove(position: Position): Move | null {
  const safe = [...cellsOf(position), ...COLUMNS].flatMap((from) => {
    const card = cardsIn(position, from).at(-1);
    return card && isSafe(card, position) ? { from, card } : [];
  });
  const order = (card: Card) => rankOf(card) * SUITS.length + SUITS.indexOf(suitOf(card));
  const first = safe.sort((a, b) => order(a.card) - order(b.card)).at(0);
  return first ? { from: first.from, to: foundationOf(first.card), count: 1 } : null;
}
