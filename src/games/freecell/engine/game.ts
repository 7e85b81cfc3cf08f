import { DECK, rankOf, suitOf } from '../../../core/cards.js';
import { parseSetup, type DealOptions, type Engine } from '../../../core/engine.js';
import { CardGame, type Setup, type Status, type Step } from '../../../core/game.js';
import type { ChallengeOptions } from '../../../core/goal.js';
import { checkElapsed } from '../../../core/limits.js';
import * as records from '../../../core/record.js';
import * as verification from '../../../core/verify.js';
import { isDeadEnd } from './dead-end.js';
import { parseLegalMove } from './illegal-move.js';
import { importDeal, isDealText, parseDeal } from './deal.js';
import { applyMove, formatMove, legalMoves } from './moves.js';
import { isWon, startingPosition, type Position } from './position.js';
import { decodeRules, encodeRules, parseRules, RULE_NAMES, type RuleOptions, type Rules } from './rules.js';
import { checkTypedNumber, dealFromSeed } from './seeds.js';

export interface GameOptions extends DealOptions, RuleOptions {}
export type GameRecord = records.GameRecord<Rules, 'freecell'>;
export type RecordInput = records.RecordInput<RuleOptions>;
export type Verification = verification.Verification<Rules>;

/** A game of FreeCell at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
  #status: Status | undefined;

  private constructor(origin: Setup<Rules> | Step<Game>, position: Position) {
    super(origin, position);
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    const setup = parseSetup(engine, options);
    return new Game(setup, startingPosition(setup.deal, setup.rules));
  }

  static fromRecord(record: RecordInput): Game {
    return records.replay(engine, records.readRecord(engine, record));
  }

  /** Computed on first use, so that replaying a record does not search for a dead end after every move. */
  get status(): Status {
    return (this.#status ??= isWon(this.position) ? 'won' : isDeadEnd(this.position) ? 'lost' : 'playing');
  }

  /** FreeCell keeps no score. */
  scoreAt(elapsedMs: number): null {
    checkElapsed(elapsedMs);
    return null;
  }

  legalMoves(): string[] {
    return legalMoves(this.position).map(formatMove);
  }

  play(move: string): Game {
    const legal = parseLegalMove(move, this.position, this.moveCount + 1);
    return new Game({ previous: this, move: formatMove(legal) }, applyMove(this.position, legal));
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('freecell', this, elapsedMs);
  }
}

export const engine: Engine<Game> = {
  name: 'freecell',
  ruleNames: RULE_NAMES,
  parseRules,
  encodeRules,
  decodeRules,
  dealFromSeed,
  parseDeal,
  importDeal,
  isDealText,
  checkTypedNumber,
  start: (options) => Game.start(options),
  goals: {
    cardsLeft: ({ position: { foundations } }) =>
      DECK.filter((card) => rankOf(card) > foundations[suitOf(card)].length),
  },
};

/**
 * Replays a record and says how it ends. With `expected`, the record must match it, and a rule that it leaves
 * out must have its default value.
 */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
