// The moves of TriPeaks and Golf: a card goes to the waste if it is one rank higher or lower, and there is
// one pass through the stock.
import { ACE, KING, rankOf, type Card } from '../../../core/cards.js';
import type { CardGame, Status } from '../../../core/game.js';
import { moveWordOf, readLegalMove } from '../../../core/move-reader.js';

/** Each pile has its top card last. */
export interface Talon {
  readonly stock: readonly Card[];
  readonly waste: readonly Card[];
}

export interface Move<Source extends string = string> {
  readonly from: Source | 's' | 'w';
  readonly to: Source | 's' | 'w';
}

export const DRAW: Move<never> = { from: 's', to: 'w' };

/** Why a move is not legal. */
export type Refusal =
  'no-such-card' | 'covered' | 'no-such-move' | 'stock-empty' | 'not-neighbours' | 'no-wrap';

/** The cards that a game has to clear. A source is a pile that they are played from. */
export interface Tableau<Position, Rules, Source extends string> {
  readonly sources: readonly Source[];
  /** Whether king and ace are neighbours. */
  wraps(rules: Rules): boolean;
  topOf(position: Position, source: Source): Card | null;
  isCovered(position: Position, source: Source): boolean;
  withoutTop(position: Position, source: Source): Position;
}

export function areNeighbours(rank: number, other: number, wraps: boolean): boolean {
  const gap = Math.abs(rank - other);
  return gap === 1 || (wraps && gap === KING - ACE);
}

export const formatMove = ({ from, to }: Move): string => (from === 's' && to === 'w' ? 'd' : from + to);

/** The number of cards played since the last draw. */
export function streakOf(game: CardGame): number {
  let streak = 0;
  for (; game.lastMove && game.lastMove !== 'd'; game = game.undo()) streak++;
  return streak;
}

/**
 * Takes the cards that follow the tableau in a deal: one for the waste, then the stock in the order of
 * drawing.
 */
export const startingTalon = ([first, ...stock]: readonly Card[]): Talon => ({
  stock: stock.reverse(),
  waste: [first],
});

export class SequenceMoves<Position extends Talon, Rules extends object, Source extends string> {
  readonly #tableau: Tableau<Position, Rules, Source>;

  constructor(tableau: Tableau<Position, Rules, Source>) {
    this.#tableau = tableau;
  }

  /** Null for anything that is not in move notation. */
  readonly parseMove = (text: unknown): Move<Source> | null => {
    const word = moveWordOf(text);
    if (word === 'd') return DRAW;
    const piles = [...this.#tableau.sources, 'w' as const];
    const names: string[] = /^([a-z]\d*)([a-z]\d*)$/.exec(word)?.slice(1) ?? [];
    const [from, to] = names.map((name) => piles.find((pile) => pile === name));
    return from && to ? { from, to } : null;
  };

  /** Null when the move is legal. */
  readonly refusalOf = (position: Position, rules: Rules, { from, to }: Move<Source>): Refusal | null => {
    if (from === 'w' || to !== 'w') return 'no-such-move';
    if (from === 's') return position.stock.length ? null : 'stock-empty';
    const card = this.#tableau.topOf(position, from);
    if (!card) return 'no-such-card';
    if (this.#tableau.isCovered(position, from)) return 'covered';

    const [rank, wasteRank] = [rankOf(card), rankOf(position.waste.at(-1)!)];
    if (areNeighbours(rank, wasteRank, this.#tableau.wraps(rules))) return null;
    return areNeighbours(rank, wasteRank, true) ? 'no-wrap' : 'not-neighbours';
  };

  isWon(position: Position): boolean {
    return this.#tableau.sources.every((source) => !this.#tableau.topOf(position, source));
  }

  legalMoves(position: Position, rules: Rules): Move<Source>[] {
    if (this.isWon(position)) return [];
    const plays = this.#tableau.sources.map((from): Move<Source> => ({ from, to: 'w' }));
    return [DRAW, ...plays].filter((move) => !this.refusalOf(position, rules, move));
  }

  statusOf(position: Position, rules: Rules): Status {
    if (this.isWon(position)) return 'won';
    return this.legalMoves(position, rules).length ? 'playing' : 'lost';
  }

  /** Reads the game's next move, and throws unless it is legal. */
  parseLegalMove({ position, rules, moveCount }: CardGame<Rules, Position>, text: unknown): Move<Source> {
    const examples = `d or ${this.#tableau.sources.at(-1)}w`;
    return readLegalMove({ parseMove: this.parseMove, formatMove, examples }, text, moveCount + 1, (move) =>
      this.isWon(position) ? 'the game is won' : this.#explainRefusal(position, rules, move),
    );
  }

  /** The position after a legal move. */
  applyMove(position: Position, { from }: Move<Source>): Position {
    const { stock, waste } = position;
    if (from === 's') return { ...position, stock: stock.slice(0, -1), waste: [...waste, stock.at(-1)!] };
    const card = this.#tableau.topOf(position, from as Source)!;
    return { ...this.#tableau.withoutTop(position, from as Source), waste: [...waste, card] };
  }

  #explainRefusal(position: Position, rules: Rules, move: Move<Source>): string | null {
    const misfit = () =>
      `${this.#tableau.topOf(position, move.from as Source)} does not go on ${position.waste.at(-1)}`;
    switch (this.refusalOf(position, rules, move)) {
      case 'no-such-move':
        return 'a card moves only onto the waste';
      case 'stock-empty':
        return 'the stock is empty';
      case 'no-such-card':
        return `${move.from} has no card`;
      case 'covered':
        // The card may be face down, so it is not named.
        return `${move.from} is covered`;
      case 'not-neighbours':
        return misfit();
      case 'no-wrap':
        return `${misfit()} without wrap`;
      case null:
        return null;
    }
  }
}
