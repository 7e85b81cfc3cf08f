import { isDeadEnd } from './dead-end.js';
import { dealFromSeed, parseDeal, parseSeed, randomSeed, type Seed } from './deal.js';
import { needObject } from '../../../core/errors.js';
import { parseLegalMove } from './illegal-move.js';
import { limitMoves } from '../../../core/limits.js';
import { applyMove, formatMove, legalMoves } from './moves.js';
import { cardsHome, deepFrozen, startingPosition, type Position } from './position.js';
import {
  readRecord,
  RECORD_VERSION,
  type CheckedRecord,
  type GameRecord,
  type RecordInput,
} from './record.js';
import { parseRules, type RuleOptions, type Rules } from './rules.js';
import { checkElapsed, pointsFor, shownScore } from './scoring.js';

export type Status = 'playing' | 'won' | 'lost';

export interface GameOptions extends RuleOptions {
  readonly seed?: Seed | null;
  /** An exact deal. It wins over a seed that names another. */
  readonly deal?: string | null;
}

/** What all the games that grow from one start have in common. */
interface Origin {
  readonly rules: Rules;
  readonly seed: string | null;
  readonly deal: string;
  /** Only the latest list of moves is kept: one for each game would take quadratic memory. */
  listed?: { readonly game: Game; readonly moves: readonly string[] };
}

/** A link back to the game before, which is why `play` and `undo` cost the same at any length. */
interface Step {
  readonly previous: Game;
  readonly move: string;
  /** The running total of standard scoring. */
  readonly total: number;
  /** The most cards that the foundations have held. */
  readonly mostHome: number;
}

/** A game of Klondike at one moment. It never changes: `play` and `undo` give another. */
export class Game {
  readonly rules: Rules;
  /** Null when the game was started from an exact deal. */
  readonly seed: string | null;
  readonly deal: string;
  readonly position: Position;
  /** `moves.length`, without listing them. */
  readonly moveCount: number;

  readonly #origin: Origin;
  readonly #step: Step | undefined;
  #status: Status | undefined;

  private constructor(origin: Origin, position: Position, step?: Step) {
    this.rules = origin.rules;
    this.seed = origin.seed;
    this.deal = origin.deal;
    this.position = deepFrozen(position);
    this.moveCount = step ? step.previous.moveCount + 1 : 0;
    this.#origin = origin;
    this.#step = step;
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    needObject('options', options);
    const rules = parseRules(options);
    const exactDeal = (options.deal ?? '') === '' ? null : parseDeal(options.deal!);
    const seed = parseSeed(options.seed) || randomSeed();
    const seedDeal = dealFromSeed(seed);
    const deal = exactDeal ?? seedDeal;
    return new Game({ rules, seed: deal === seedDeal ? seed : null, deal }, startingPosition(deal));
  }

  static fromRecord(record: RecordInput): Game {
    return replay(readRecord(record));
  }

  get moves(): readonly string[] {
    if (this.#origin.listed?.game !== this) {
      const moves: string[] = [];
      for (let step = this.#step; step; step = step.previous.#step) moves.push(step.move);
      this.#origin.listed = { game: this, moves: Object.freeze(moves.reverse()) };
    }
    return this.#origin.listed.moves;
  }

  /** Worked out when first asked for, so that a replay searches for no dead ends on its way. */
  get status(): Status {
    return (this.#status ??= this.#judge());
  }

  /** Null under `time-and-moves` and `none`. */
  get score(): number | null {
    return this.scoreAt(0);
  }

  scoreAt(elapsedMs: number): number | null {
    return shownScore(this.#step?.total ?? 0, this.position, this.rules, checkElapsed(elapsedMs));
  }

  legalMoves(): string[] {
    return cardsHome(this.position) === 52 ? [] : legalMoves(this.position, this.rules).map(formatMove);
  }

  play(move: string): Game {
    const { position, rules } = this;
    limitMoves(this.moveCount + 1);
    const legal = parseLegalMove(move, position, rules, this.moveCount + 1);
    const next = applyMove(position, rules, legal);
    return new Game(this.#origin, next, {
      previous: this,
      move: formatMove(legal),
      total: Math.max(0, (this.#step?.total ?? 0) + pointsFor(legal, position, rules)),
      mostHome: Math.max(this.#step?.mostHome ?? 0, cardsHome(next)),
    });
  }

  /** The game before the last move, or this one when there is none. */
  undo(): Game {
    return this.#step?.previous ?? this;
  }

  toRecord(elapsedMs = 0): GameRecord {
    return {
      format: 'klondike',
      version: RECORD_VERSION,
      seed: this.seed,
      deal: this.deal,
      rules: { ...this.rules, penalties: [...this.rules.penalties] },
      moves: [...this.moves],
      elapsedMs: checkElapsed(elapsedMs),
    };
  }

  #judge(): Status {
    const { position } = this;
    if (cardsHome(position) === 52) return 'won';
    const hasSeenStock = position.pass > 1 || !position.stock.length;
    return hasSeenStock && isDeadEnd(position, this.rules, this.#step?.mostHome ?? 0) ? 'lost' : 'playing';
  }
}

export const playAll = (game: Game, moves: readonly unknown[]): Game =>
  // Spreading makes a hole in the list an illegal move, where `reduce` alone would skip it.
  [...moves].reduce((current: Game, move) => current.play(move as string), game);

export const replay = ({ seed, deal, rules, moves }: CheckedRecord): Game =>
  playAll(Game.start({ ...rules, seed, deal }), moves);

/** The game as it was after its first `moveCount` moves. */
export function gameAfter(game: Game, moveCount: number): Game {
  while (game.moveCount > moveCount) game = game.undo();
  return game;
}
