import { dealFromSeed } from '../../../core/deal.js';
import { parseSetup, type DealOptions, type Engine } from '../../../core/engine.js';
import { CardGame, type Setup, type Status, type Step } from '../../../core/game.js';
import type { ChallengeOptions } from '../../../core/goal.js';
import { checkElapsed } from '../../../core/limits.js';
import * as records from '../../../core/record.js';
import * as verification from '../../../core/verify.js';
import { isDeadEnd } from './dead-end.js';
import { importDeal, isDealText, parseDeal } from './deal.js';
import { parseLegalMove } from './illegal-move.js';
import { applyMove, formatMove, legalMoves } from './moves.js';
import { isWon, startingPosition, type Position } from './position.js';
import { decodeRules, encodeRules, parseRules, RULE_NAMES, type RuleOptions, type Rules } from './rules.js';
import { BEST_SCORE, scoreOf } from './scoring.js';

export interface GameOptions extends DealOptions, RuleOptions {}
export type GameRecord = records.GameRecord<Rules, 'pyramid'>;
export type RecordInput = records.RecordInput<RuleOptions>;
export type Verification = verification.Verification<Rules>;

/** A game of Pyramid at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
  #status: Status | undefined;

  private constructor(origin: Setup<Rules> | Step<Game>, position: Position) {
    super(origin, position);
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    const setup = parseSetup(engine, options);
    return new Game(setup, startingPosition(setup.deal));
  }

  static fromRecord(record: RecordInput): Game {
    return records.replay(engine, records.readRecord(engine, record));
  }

  /** Computed on first use, so that replaying a record does not search for a dead end after every move. */
  get status(): Status {
    const { position, rules } = this;
    return (this.#status ??= isWon(position) ? 'won' : isDeadEnd(position, rules) ? 'lost' : 'playing');
  }

  /** Time does not count. */
  scoreAt(elapsedMs: number): number {
    checkElapsed(elapsedMs);
    return scoreOf(this.position);
  }

  legalMoves(): string[] {
    return isWon(this.position) ? [] : legalMoves(this.position, this.rules).map(formatMove);
  }

  play(move: string): Game {
    const legal = parseLegalMove(move, this.position, this.rules, this.moveCount + 1);
    return new Game({ previous: this, move: formatMove(legal) }, applyMove(this.position, legal));
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('pyramid', this, elapsedMs);
  }
}

export const engine: Engine<Game> = {
  name: 'pyramid',
  ruleNames: RULE_NAMES,
  parseRules,
  encodeRules,
  decodeRules,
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

/**
 * Replays a record and says how it ends. With `expected`, the record must match it, and a rule that it leaves
 * out must have its default value.
 */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
