// The types that all win animations share.
import type { Card } from '../../core/cards.js';
import type { Layout, Room } from '../../table/layout.js';
import type { CardNode } from './card-node.js';

/** A face-up card in a won game. */
export interface WonCard {
  readonly face: Card;
  readonly cardNode: CardNode;
  /** The number of cards that lie on top of this card. */
  readonly cardsAbove: number;
}

export interface WonTable {
  readonly board: HTMLElement;
  /** The cards in table order. The list is never empty. */
  readonly wonCards: readonly WonCard[];
  readonly room: Room;
  readonly layout: Layout;
}

export interface WinAnimation {
  /** The win animation is over when this animation finishes. */
  readonly clock: Animation;
  /** Puts the cards back immediately, and removes everything that the animation added. */
  stop(): void;
}
