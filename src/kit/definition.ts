// What the author of a game writes. docs/custom-games.md explains it with an example.
import type { Card, Rank, Suit } from '../core/cards.js';
import type { PileKind } from '../core/piles.js';
import type { TextTable } from '../locales/texts.js';
import type { Lesson, Variant } from '../variant.js';

export interface PlayingCard {
  /** The card's index in the deal. It tells two cards with the same face apart. */
  readonly id: number;
  /** The rank and suit as a text, such as `QH` or `TS`. */
  readonly face: Card;
  /** From 1 for an ace to 13 for a king. */
  readonly rank: number;
  readonly suit: Suit;
  readonly isRed: boolean;
  readonly isFaceUp: boolean;
}

/** Where every card lies. A game may add fields of its own, such as the number of redeals that are left. */
export interface Position {
  /** The cards of each pile by the pile's id, with the top card last. */
  readonly piles: Readonly<Record<string, readonly PlayingCard[]>>;
}

/** The player takes the top `count` cards of one pile to another pile. A move from the stock is a tap on it. */
export interface Move {
  readonly from: string;
  /** Only a move from the stock may leave this out. */
  readonly to?: string;
  /** The default is 1. */
  readonly count?: number;
}

/** Piles of one kind. */
export interface PileGroup {
  readonly kind: PileKind;
  /** Each id is a lower-case letter, with or without a number, such as `s` or `t7`. */
  readonly ids: readonly string[];
  /** The rank or suit that is drawn on an empty pile, such as `K` or `H`. */
  readonly mark?: Rank | Suit;
  /** The key of the text that a screen reader calls these piles by. The text may contain `{number}`. */
  readonly name?: string;
}

export interface GameDefinition<State extends Position = Position> {
  /** Lower-case words joined by hyphens. `forty-thieves` gives the tag `<forty-thieves-game>`. */
  readonly name: string;
  /** The cards before the shuffle. The default is `DECK`. */
  readonly deck?: readonly Card[];
  readonly piles: readonly PileGroup[];
  /** Lays out the shuffled cards, which arrive face up. Piles that start empty may be left out. */
  deal(this: void, cards: readonly PlayingCard[]): State;
  /** Lists the legal moves. The game is lost when there are none. */
  moves(this: void, position: State): readonly Move[];
  /** Returns the position after a legal move. The default is `moveCards`. */
  play?(this: void, position: State, move: Move): State;
  isWon(this: void, position: State): boolean;

  /**
   * Whether the player can lift the top `count` cards of a pile, even if they have nowhere to go. By default only
   * the top card can be lifted. Cards that have a legal move can always be lifted.
   */
  canLift?(this: void, position: State, pile: string, count: number): boolean;
  /** Without this, the game shows no score. */
  score?(this: void, position: State): number;
  /** The result of `fixedLayout`. Without it, the game must have columns, and the other piles lie above them. */
  readonly layout?: Variant['layout'];
  /** English texts by key. `game` is the title, and Help shows `help.scoring` and every `rule.…` and `tip.…`. */
  readonly texts?: TextTable;
  /** The seed of the tutorial's deal, and its first moves. Each `text` is a key of `texts`. */
  readonly tutorial?: { readonly seed: string | number; readonly lessons: readonly Lesson[] };
  /**
   * Searches for a win. It must `yield` once for each position that it looks at. It returns the winning moves, or
   * null if it has proved that there are none.
   */
  solve?(this: void, position: State): Generator<void, readonly Move[] | null>;
}
