import { dealFromSeed } from '../../../core/deal.js';
import { parseSetup, type DealOptions, type Engine } from '../../../core/engine.js';
import { CardGame, type Setup, type Status, type Step } from '../../../core/game.js';
import type { ChallengeOptions } from '../../../core/goal.js';
import { checkElapsed } from '../../../core/limits.js';
import * as records from '../../../core/record.js';
import * as verification from '../../../core/verify.js';
import { importDeal, isDealText, parseDeal } from './deal.js';
import { formatMove, MOVES } from './moves.js';
import { cardsLeft, startingPosition, type Position } from './position.js';
import { decodeRules, encodeRules, parseRules, RULE_NAMES, type RuleOptions, type Rules } from './rules.js';

export interface GameOptions extends DealOptions, RuleOptions {}
export type GameRecord = records.GameRecord<Rules, 'golf'>;
export type RecordInput = records.RecordInput<RuleOptions>;
export type Verification = verification.Verification<Rules>;

/** The columns are cleared with all 16 cards still in the stock. */
const BEST_SCORE = -16;

/** A game of Golf at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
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

  get status(): Status {
    return MOVES.statusOf(this.position, this.rules);
  }

  /**
   * The number of cards left in the columns. After a win, minus the number of cards left in the stock. Lower
   * is better.
   */
  scoreAt(elapsedMs: number): number {
    checkElapsed(elapsedMs);
    // Subtracting gives 0 for an empty stock, where negating would give -0.
    return cardsLeft(this.position) || 0 - this.position.stock.length;
  }

  legalMoves(): string[] {
    return MOVES.legalMoves(this.position, this.rules).map(formatMove);
  }

  play(move: string): Game {
    const legal = MOVES.parseLegalMove(this, move);
    return new Game({ previous: this, move: formatMove(legal) }, MOVES.applyMove(this.position, legal));
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('golf', this, elapsedMs);
  }
}

export const engine: Engine<Game> = {
  name: 'golf',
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
    cardsLeft: ({ position }) => position.tableau.flat(),
    scoreLimit: () => BEST_SCORE,
    isLowScoreBetter: true,
  },
};

/**
 * Replays a record and says how it ends. With `expected`, the record must match it, and a rule that it leaves
 * out must have its default value.
 */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
