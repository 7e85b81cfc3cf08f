import { dealFromSeed } from '../../../core/deal.js';
import { NO_RULES, parseSetup, type DealOptions, type Engine } from '../../../core/engine.js';
import { CardGame, type Setup, type Status, type Step } from '../../../core/game.js';
import type { ChallengeOptions } from '../../../core/goal.js';
import { checkElapsed } from '../../../core/limits.js';
import * as records from '../../../core/record.js';
import * as verification from '../../../core/verify.js';
import { importDeal, isDealText, parseDeal } from './deal.js';
import { formatMove, MOVES, streakOf } from './moves.js';
import { startingPosition, type Position, type Rules } from './position.js';
import { BEST_SCORE, pointsForCard, pointsForPeaks } from './scoring.js';

export type GameOptions = DealOptions;
export type GameRecord = records.GameRecord<Rules, 'tripeaks'>;
export type RecordInput = records.RecordInput<Rules>;
export type Verification = verification.Verification<Rules>;

/** A game of TriPeaks at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
  readonly #streakPoints: number;

  private constructor(origin: Setup<Rules> | Step<Game>, position: Position, streakPoints: number) {
    super(origin, position);
    this.#streakPoints = streakPoints;
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    const setup = parseSetup(engine, options);
    return new Game(setup, startingPosition(setup.deal), 0);
  }

  static fromRecord(record: RecordInput): Game {
    return records.replay(engine, records.readRecord(engine, record));
  }

  get status(): Status {
    return MOVES.statusOf(this.position, this.rules);
  }

  /** Time does not count. */
  scoreAt(elapsedMs: number): number {
    checkElapsed(elapsedMs);
    return this.#streakPoints + pointsForPeaks(this.position);
  }

  legalMoves(): string[] {
    return MOVES.legalMoves(this.position, this.rules).map(formatMove);
  }

  play(move: string): Game {
    const legal = MOVES.parseLegalMove(this, move);
    const points = this.#streakPoints + (legal.from === 's' ? 0 : pointsForCard(streakOf(this)));
    return new Game(
      { previous: this, move: formatMove(legal) },
      MOVES.applyMove(this.position, legal),
      points,
    );
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('tripeaks', this, elapsedMs);
  }
}

export const engine: Engine<Game> = {
  name: 'tripeaks',
  ...NO_RULES,
  dealFromSeed,
  parseDeal,
  importDeal,
  isDealText,
  start: (options) => Game.start(options),
  goals: {
    cardsLeft: ({ position }) => position.places.filter((card) => card !== null),
    scoreLimit: () => BEST_SCORE,
  },
};

/** Replays a record and says how it ends. With `expected`, the record must match it. */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
