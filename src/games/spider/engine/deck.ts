import { RANKS, type Card } from '../../../core/cards.js';
import type { Suits } from './rules.js';

export const DECK_SIZE = 104;

/** Every seed's deal depends on these, so they can never change. */
const SUITS_OF_RUNS: Readonly<Record<Suits, string>> = { 1: 'SSSSSSSS', 2: 'HSHSHSHS', 4: 'CDHSCDHS' };

/** The order that every shuffle starts from: eight runs from ace to king. */
export const deckOf = (suits: Suits): Card[] =>
  [...SUITS_OF_RUNS[suits]].flatMap((suit) => RANKS.map((rank) => `${rank}${suit}` as Card));
