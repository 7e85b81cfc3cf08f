import type { CardGame } from '../core/game.js';
import { memoized } from '../core/memo.js';
import type { Pile, PileCard, PileKind, Spot } from '../core/piles.js';
import type { LegalMove, Variant } from '../variant.js';

export const isReachable = ({ face, isMovable }: PileCard, { kind }: Pile): boolean =>
  isMovable || (!!face && kind === 'column');

/** One position as the player sees it: the piles, and the moves that the game allows for each card. */
export class Table {
  /** Null before the first deal. */
  readonly game: CardGame | null;
  readonly piles: readonly Pile[];
  readonly isQuick: boolean;

  readonly #variant: Variant;

  constructor(variant: Variant, game: CardGame | null) {
    this.isQuick = !!variant.isQuick;
    this.#variant = variant;
    this.game = game;
    this.piles = variant.piles(game);
  }

  /** Undefined if this game has no such pile. For example, FreeCell loses a cell when the rules change. */
  pile(id: string): Pile | undefined {
    return this.piles.find((pile) => pile.id === id);
  }

  get stock(): Pile | undefined {
    return this.piles.find(({ kind }) => kind === 'stock');
  }

  /** The first pile of a kind that the player can send a card to. */
  firstToTake(kind: PileKind): Pile | undefined {
    return this.piles.find((pile) => pile.kind === kind && pile.takesCards);
  }

  cardAt({ pile, index }: Spot): PileCard | undefined {
    return index === undefined ? undefined : this.pile(pile)?.cards[index];
  }

  /** The card at a spot and those on it. Empty when nothing can be picked up there. */
  runAt(spot: Spot): readonly PileCard[] {
    return this.cardAt(spot)?.isMovable ? this.pile(spot.pile)!.cards.slice(spot.index) : [];
  }

  /**
   * Whether the focus can rest on the card at a spot, either to pick the card up or to read the cards of a
   * column.
   */
  isReachable(spot: Spot): boolean {
    const card = this.cardAt(spot);
    return !!card && isReachable(card, this.pile(spot.pile)!);
  }

  /** The top card of a pile if it can be picked up, and otherwise the pile itself. */
  topOf(pile: string): Spot {
    const cards = this.pile(pile)?.cards ?? [];
    return cards.at(-1)?.isMovable ? { pile, index: cards.length - 1 } : { pile };
  }

  /** Whether a spot is the stock itself, which is pressed like a button instead of picked up. */
  isStock({ pile, index }: Spot): boolean {
    return index === undefined && this.pile(pile)?.kind === 'stock';
  }

  /** Whether the player can ask for the held card to go on a pile, legally or not. */
  offersToTake(pile: string, held: Spot | undefined): boolean {
    return !!held && held.pile !== pile && !!this.pile(pile)?.takesCards;
  }

  /** The legal moves from a spot. They are cached, because a drag asks for them on every pointer move. */
  readonly movesFrom = memoized((spot: Spot): readonly LegalMove[] =>
    this.game ? this.#variant.movesFrom(this.game, spot) : [],
  );

  /** The move that the player makes by aiming the card at `from` at a pile. */
  moveTo(from: Spot, pile: string): LegalMove | undefined {
    return this.movesFrom(from).find((move) => targetsOf(move).includes(pile));
  }

  tapOn(spot: Spot, visited: readonly string[]): LegalMove | 'select' | undefined {
    return this.game ? this.#variant.tap(this.game, spot, visited) : undefined;
  }

  /** Finds the spot from which a player would make a move, and the matching `LegalMove`. */
  gestureFor(move: string): { from: Spot; move: LegalMove } | undefined {
    for (const { id: pile, cards } of this.piles) {
      const movable = cards.flatMap(({ isMovable }, index) => (isMovable ? { pile, index } : []));
      for (const from of [{ pile }, ...movable]) {
        const legal = this.movesFrom(from).find((candidate) => candidate.move === move);
        if (legal) return { from, move: legal };
      }
    }
    return undefined;
  }
}

/** The piles that a card may be aimed at to make a move. */
export const targetsOf = ({ to, standIns = [] }: LegalMove): readonly string[] =>
  to === undefined ? [] : [to, ...standIns];
