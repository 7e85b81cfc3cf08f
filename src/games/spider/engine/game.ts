import type { Card } from '../../../core/cards.js';
import { parseSetup, type DealOptions, type Engine } from '../../../core/engine.js';
import { CardGame, type Setup, type Status, type Step } from '../../../core/game.js';
import type { ChallengeOptions } from '../../../core/goal.js';
import { checkElapsed } from '../../../core/limits.js';
import * as records from '../../../core/record.js';
import * as verification from '../../../core/verify.js';
import { isDeadEnd } from './dead-end.js';
import { dealFromSeed, importDeal, isDealText, parseDeal, rulesShownBy } from './deals.js';
import { parseLegalMove } from './illegal-move.js';
import { applyMove, formatMove, legalMoves } from './moves.js';
import { isWon, RUNS_TO_WIN, startingPosition, type Position } from './position.js';
import { decodeRules, encodeRules, parseRules, RULE_NAMES, type RuleOptions, type Rules } from './rules.js';

export interface GameOptions extends DealOptions, RuleOptions {}
export type GameRecord = records.GameRecord<Rules, 'spider'>;
export type RecordInput = records.RecordInput<RuleOptions>;
export type Verification = verification.Verification<Rules>;

const STARTING_SCORE = 500;
const POINTS_FOR_RUN = 100;

/** A game of Spider at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
  #status: Status | undefined;

  private constructor(origin: Setup<Rules> | Step<Game>, position: Position) {
    super(origin, position);
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    const setup = parseSetup(engine, options);
    return new Game(setup, startingPosition(setup.deal.split(' ') as Card[]));
  }

  static fromRecord(record: RecordInput): Game {
    return records.replay(engine, records.readRecord(engine, record));
  }

  /** Computed on first use, so that replaying a record does not search for a dead end after every move. */
  get status(): Status {
    return (this.#status ??= isWon(this.position) ? 'won' : isDeadEnd(this.position) ? 'lost' : 'playing');
  }

  /** Time costs nothing in Spider. */
  scoreAt(elapsedMs: number): number {
    checkElapsed(elapsedMs);
    return Math.max(0, STARTING_SCORE - this.moveCount + POINTS_FOR_RUN * this.position.runs.length);
  }

  legalMoves(): string[] {
    return legalMoves(this.position).map(formatMove);
  }

  play(move: string): Game {
    const legal = parseLegalMove(move, this.position, this.moveCount + 1);
    return new Game({ previous: this, move: formatMove(legal) }, applyMove(this.position, legal));
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('spider', this, elapsedMs);
  }
}

export const engine: Engine<Game> = {
  name: 'spider',
  ruleNames: RULE_NAMES,
  parseRules,
  rulesShownBy,
  encodeRules,
  decodeRules,
  dealFromSeed,
  parseDeal,
  importDeal,
  isDealText,
  start: (options) => Game.start(options),
  goals: {
    cardsLeft: ({ position: { stock, tableau } }) =>
      stock.concat(...tableau.flatMap(({ down, up }) => [down, up])),
    scoreLimit: () => STARTING_SCORE + POINTS_FOR_RUN * RUNS_TO_WIN,
  },
};

/**
 * Replays a record and says how it ends. With `expected`, the record must match it, and a rule that it leaves
 * out must have its default value.
 */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
