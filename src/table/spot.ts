import type { Card } from '../core/cards.js';
import { faceUp, isColumn, type Pile, type Position } from '../games/klondike/engine/position.js';

/** A place that the player can point at: a pile, or a card in it. */
export interface Spot {
  readonly pile: Pile;
  readonly card?: Card;
}

/** The cards that can be picked up from a pile, each with those on it. */
export const liftable = (position: Position, pile: Pile): readonly Card[] =>
  faceUp(position, pile).slice(isColumn(pile) ? 0 : -1);

/** The card at a spot and those on it. Empty when nothing can be picked up there. */
export function runAt(position: Position, { pile, card }: Spot): readonly Card[] {
  const cards = liftable(position, pile);
  return card && cards.includes(card) ? cards.slice(cards.indexOf(card)) : [];
}

export const topOf = (position: Position, pile: Pile): Spot => ({
  pile,
  card: faceUp(position, pile).at(-1),
});

/** The spot itself while its card is there to be picked up; otherwise the top of its pile. */
export const nearest = (position: Position, spot: Spot): Spot =>
  runAt(position, spot).length ? spot : topOf(position, spot.pile);

/** The face-up card before or after a spot in its pile, stopping at the ends. */
export function along(position: Position, spot: Spot, step: number): Spot {
  const cards = liftable(position, spot.pile);
  return { pile: spot.pile, card: cards[cards.indexOf(spot.card!) + step] ?? spot.card };
}

/** Whether the player can ask for the held card to go on a pile, legally or not. */
export const offersToTake = (pile: Pile, held: Spot | undefined): boolean =>
  !!held && held.pile !== pile && pile !== 'w' && pile !== 's';
