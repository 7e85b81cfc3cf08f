// What every show for a win is given, and gives back.
import type { Card } from '../../core/cards.js';
import type { Layout, Room } from '../../table/layout.js';
import type { CardNode } from './card-node.js';

/** A face-up card of a game that is won. */
export interface Dancer {
  readonly face: Card;
  readonly cardNode: CardNode;
  /** How many cards lie on it. */
  readonly under: number;
}

export interface WonTable {
  readonly board: HTMLElement;
  /** In table order. There is at least one. */
  readonly dancers: readonly Dancer[];
  readonly room: Room;
  readonly layout: Layout;
}

export interface Show {
  /** The show is over when this finishes. */
  readonly clock: Animation;
  /** Puts the cards back at once, and leaves nothing behind. */
  stop(): void;
}
