import type { Card } from '../../../core/cards.js';
import { arrangementOf, placeIndex, type PlaceId, type Places } from '../../shared/places.js';

export const PYRAMID = arrangementOf([
  '      o      ',
  '     o o     ',
  '    o o o    ',
  '   o o o o   ',
  '  o o o o o  ',
  ' o o o o o o ',
  'o o o o o o o',
]);

export const { ids: PLACES, rowOf, offsetOf, isFree } = PYRAMID;

/** A pile that a card can be removed from. */
export type Source = PlaceId | 's' | 'w';

/** In the order in which a pair is written. */
export const SOURCES: readonly Source[] = [...PLACES, 's', 'w'];

/** Where every card lies. Each pile has its top card last. */
export interface Position {
  /** Row by row from the apex; null where the card has gone. */
  readonly places: Places;
  readonly stock: readonly Card[];
  readonly waste: readonly Card[];
  readonly removed: readonly Card[];
  /** Counts from 1. */
  readonly pass: number;
}

export const isPlace = (pile: string): pile is PlaceId => pile[0] === 'p';

export function cardAt({ places, stock, waste }: Position, source: Source): Card | null {
  if (isPlace(source)) return places[placeIndex(source)];
  return (source === 's' ? stock : waste).at(-1) ?? null;
}

/** The top card of the pyramid lies under all the others, so it is the last card to go. */
export const isWon = ({ places }: Position): boolean => !places[0];

/** The cards of the stock that the player has not seen. The stock's top card lies face up. */
export const unseenCards = ({ stock, pass }: Position): readonly Card[] =>
  pass > 1 ? [] : stock.slice(0, -1);

export function startingPosition(deal: string): Position {
  const cards = deal.split(' ') as Card[];
  const places = cards.splice(0, PLACES.length);
  return { places, stock: cards.reverse(), waste: [], removed: [], pass: 1 };
}
