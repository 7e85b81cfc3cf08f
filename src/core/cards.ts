export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const ACE = 1;
export const KING = 13;

/** The order that every shuffle starts from. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => `${rank}${suit}` as const));

/** From 1 for an ace to 13 for a king. */
export const rankOf = (card: Card): number => RANKS.indexOf(card[0] as Rank) + 1;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isRed = (card: Card): boolean => card[1] === 'D' || card[1] === 'H';
