import type { Card } from '../../../core/cards.js';
import { arrangementOf, type Places } from '../../shared/places.js';
import { startingTalon, type Talon } from '../../shared/sequence/moves.js';

/** TriPeaks has no rule options. */
export type Rules = Record<never, never>;

export const PEAKS = arrangementOf([
  '   o     o     o   ',
  '  o o   o o   o o  ',
  ' o o o o o o o o o ',
  'o o o o o o o o o o',
]);

/** A card lies face up exactly when it is free. */
export const { ids: PLACES, rowOf, isFree } = PEAKS;

/** Where every card lies. Each pile has its top card last. */
export interface Position extends Talon {
  /** Row by row from the three tips; null where the card has gone. */
  readonly places: Places;
}

export const peaksCleared = ({ places }: Position): number =>
  places.filter((card, place) => !card && rowOf(place) === 0).length;

export function startingPosition(deal: string): Position {
  const cards = deal.split(' ') as Card[];
  return { places: cards.slice(0, PLACES.length), ...startingTalon(cards.slice(PLACES.length)) };
}
