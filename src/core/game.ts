import { limitMoves } from './limits.js';
import type { GameRecord } from './record.js';

export type Status = 'playing' | 'won' | 'lost';

/** What stays the same from the deal to the end of a game. */
export interface Setup<Rules> {
  readonly rules: Rules;
  readonly seed: string | null;
  readonly deal: string;
}

/**
 * A link to the previous game. Because of it, `play` and `undo` take the same time however long the game is.
 */
export interface Step<Game> {
  readonly previous: Game;
  readonly move: string;
}

/**
 * A cache of `moves`, shared by all games that come from one `start`. It holds only the latest list, because
 * a list for every game would take quadratic memory.
 */
interface MoveList {
  game?: CardGame;
  moves: readonly string[];
}

/**
 * Games share the piles that a move does not touch, so piles must be immutable. Shared piles are already
 * frozen, and are skipped.
 */
function deepFrozen<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value) as object).forEach(deepFrozen);
  return value;
}

/** A game at one moment, with its history. It is immutable: `play` and `undo` return another game. */
export abstract class CardGame<Rules extends object = object, Position = unknown> {
  readonly rules: Rules;
  /** Null when the game was started from an exact deal. */
  readonly seed: string | null;
  readonly deal: string;
  readonly position: Position;
  /** The same as `moves.length`, without building the list. */
  readonly moveCount: number;

  readonly #step: Step<CardGame<Rules, Position>> | undefined;
  readonly #listed: MoveList;

  protected constructor(origin: Setup<Rules> | Step<CardGame<Rules, Position>>, position: Position) {
    const isStart = 'deal' in origin;
    const { rules, seed, deal } = isStart ? origin : origin.previous;
    this.rules = rules;
    this.seed = seed;
    this.deal = deal;
    this.position = deepFrozen(position);
    this.moveCount = isStart ? 0 : origin.previous.moveCount + 1;
    limitMoves(this.moveCount);
    this.#step = isStart ? undefined : origin;
    this.#listed = isStart ? { moves: [] } : origin.previous.#listed;
  }

  abstract get status(): Status;

  /** Null if the rules keep no score. */
  abstract scoreAt(elapsedMs: number): number | null;

  abstract legalMoves(): string[];

  abstract play(move: string): CardGame<Rules, Position>;

  abstract toRecord(elapsedMs?: number): GameRecord<Rules>;

  /** The score with no time on the clock. */
  get score(): number | null {
    return this.scoreAt(0);
  }

  get moves(): readonly string[] {
    if (this.#listed.game !== this) {
      const moves: string[] = [];
      for (let step = this.#step; step; step = step.previous.#step) moves.push(step.move);
      this.#listed.game = this;
      this.#listed.moves = Object.freeze(moves.reverse());
    }
    return this.#listed.moves;
  }

  /** The last of `moves`, without building the list. Null before the first move. */
  get lastMove(): string | null {
    return this.#step?.move ?? null;
  }

  /** The game before the last move, or this game if no move has been made. */
  undo(): this {
    return (this.#step?.previous ?? this) as this;
  }
}

export const playAll = <Game extends CardGame>(game: Game, moves: readonly unknown[]): Game =>
  // Spreading turns a hole in a sparse array into an illegal move. `reduce` alone would skip the hole.
  [...moves].reduce((current: Game, move) => current.play(move as string) as Game, game);

/** The game as it was after its first `moveCount` moves. */
export function gameAfter<Game extends CardGame>(game: Game, moveCount: number): Game {
  while (game.moveCount > moveCount) game = game.undo();
  return game;
}
