// A game as the shared code sees it: cards in piles, without any rules.
import type { Card, Rank, Suit } from './cards.js';
import type { CardGame } from './game.js';
import { memoized } from './memo.js';

/**
 * Decides how a pile is named, announced and hit-tested. A `place` is dealt one card, as in a pyramid. A
 * `cell` can hold one card, as in FreeCell.
 */
export const PILE_KINDS = ['stock', 'waste', 'foundation', 'column', 'place', 'cell'] as const;

export type PileKind = (typeof PILE_KINDS)[number];

export interface PileCard {
  /** The card's index in the deal. A face would not do as an id, because Spider's deck repeats faces. */
  readonly id: number;
  /** Left out while the card is face down. */
  readonly face?: Card;
  /** Whether the card can be picked up, together with the cards on it. */
  readonly isMovable: boolean;
  /** Whether the card is dimmed, so that the cards that can move stand out. */
  readonly isBlocked?: boolean;
}

/**
 * What an empty pile shows: the card that it takes, what a press on the stock does, or a reward for clearing
 * it.
 */
export type PileMark = { readonly suit: Suit } | { readonly rank: Rank } | 'draw' | 'refill' | 'cleared';

export interface Pile {
  /** The pile's name in the game's move notation. Shared code only compares ids. */
  readonly id: string;
  readonly kind: PileKind;
  /** The text key of the pile's name, and the numbers to fill in. */
  readonly name: { readonly key: string; readonly number?: number; readonly row?: number };
  /** Top card last. */
  readonly cards: readonly PileCard[];
  /** How many of the top cards are visible. */
  readonly fanned: number;
  /** Whether the player can ask for a card to go here, legally or not. */
  readonly takesCards: boolean;
  /** Nothing can be done with the pile now, so the keyboard focus skips it. */
  readonly isIdle?: boolean;
  readonly mark?: PileMark;
  /** The number shown on a stock, if it is not the number of cards. Spider shows the deals that are left. */
  readonly count?: number;
  /** How many cards in a row have been played to this pile. */
  readonly streak?: number;
  /** Which pass through the stock this is, if there is a limit. */
  readonly pass?: { readonly number: number; readonly total: number };
}

const cardsOfDeal = memoized((deal: string) => deal.split(' '));

/** Face-up cards of a deck that has each card once. The last `movable` of them can be picked up. */
export function shownCards(game: CardGame | null, faces: readonly Card[], movable = 0): PileCard[] {
  const dealt = game ? cardsOfDeal(game.deal) : [];
  return faces.map((face, index) => ({
    id: dealt.indexOf(face),
    face,
    isMovable: index >= faces.length - movable,
  }));
}

export const hiddenCards = (game: CardGame | null, faces: readonly Card[]): PileCard[] =>
  shownCards(game, faces).map(({ id }) => ({ id, isMovable: false }));

/** A place that the player can point at: a card in a pile or, with no index, the pile itself. */
export interface Spot {
  readonly pile: string;
  readonly index?: number;
}

export const isSameSpot = (a: Spot, b: Spot): boolean => a.pile === b.pile && a.index === b.index;

/** What one move did to the piles. */
export interface Effect {
  /** The cards that changed piles, in the order in which they now lie. */
  readonly moved: readonly { readonly face: Card | undefined; readonly from: Spot; readonly to: Spot }[];
  /** The kind of pile that the first moved card reached. */
  readonly destination: PileKind | undefined;
  /** The cards that turned face up where they lay. */
  readonly turnedUp: readonly Card[];
  /** The length of the streak after the move, or 0. */
  readonly streak: number;
  /** Whether the move marked a pile as `cleared`. */
  readonly isClearing: boolean;
}

const placedCards = (piles: readonly Pile[]) =>
  piles.flatMap(({ id: pile, kind, cards }) =>
    cards.map(({ id, face }, index) => ({ id, face, kind, spot: { pile, index } })),
  );

const clearedIn = (piles: readonly Pile[]) => piles.filter(({ mark }) => mark === 'cleared').length;

/** Compares the piles before and after the last move, so that no game has to describe its own moves. */
export function effectOfLastMove<Game extends CardGame>(
  variant: { piles(game: NoInfer<Game>): readonly Pile[] },
  game: Game,
): Effect {
  const [oldPiles, piles] = [variant.piles(game.undo()), variant.piles(game)];
  const earlier = new Map(placedCards(oldPiles).map((card) => [card.id, card]));
  const pairs = placedCards(piles).map((now) => ({ now, before: earlier.get(now.id)! }));
  const moved = pairs.filter(({ now, before }) => now.spot.pile !== before.spot.pile);
  const stayed = pairs.filter(({ now, before }) => now.spot.pile === before.spot.pile);
  return {
    moved: moved.map(({ now, before }) => ({
      face: now.face ?? before.face,
      from: before.spot,
      to: now.spot,
    })),
    destination: moved[0]?.now.kind,
    turnedUp: stayed.flatMap(({ now, before }) => (now.face && !before.face ? now.face : [])),
    streak: piles.find(({ streak }) => streak)?.streak ?? 0,
    isClearing: clearedIn(piles) > clearedIn(oldPiles),
  };
}
