import { DECK, rankOf, suitOf } from '../../../core/cards.js';
import { dealFromSeed } from '../../../core/deal.js';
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
import { cardsHome, isWon, startingPosition, type Position } from './position.js';
import { decodeRules, encodeRules, parseRules, RULE_NAMES, type RuleOptions, type Rules } from './rules.js';
import { pointsFor, scoreLimit, shownScore } from './scoring.js';

export interface GameOptions extends DealOptions, RuleOptions {}
export type GameRecord = records.GameRecord<Rules, 'klondike'>;
export type RecordInput = records.RecordInput<RuleOptions>;
export type Verification = verification.Verification<Rules>;

/** The totals that depend on the moves so far, and cannot be read from the position. */
interface Tally {
  /** The running total of standard scoring. */
  readonly points: number;
  /** The most cards that the foundations have held. */
  readonly mostHome: number;
}

/** A game of Klondike at one moment. It is immutable: `play` and `undo` return another game. */
export class Game extends CardGame<Rules, Position> {
  readonly #tally: Tally;
  #status: Status | undefined;

  private constructor(origin: Setup<Rules> | Step<Game>, position: Position, tally: Tally) {
    super(origin, position);
    this.#tally = tally;
    Object.freeze(this);
  }

  static start(options: GameOptions = {}): Game {
    const setup = parseSetup(engine, options);
    return new Game(setup, startingPosition(setup.deal), { points: 0, mostHome: 0 });
  }

  static fromRecord(record: RecordInput): Game {
    return records.replay(engine, records.readRecord(engine, record));
  }

  /** Computed on first use, so that replaying a record does not search for a dead end after every move. */
  get status(): Status {
    return (this.#status ??= this.#judge());
  }

  /** Null under `time-and-moves` and `none`. */
  scoreAt(elapsedMs: number): number | null {
    return shownScore(this.#tally.points, this.position, this.rules, checkElapsed(elapsedMs));
  }

  legalMoves(): string[] {
    return isWon(this.position) ? [] : legalMoves(this.position, this.rules).map(formatMove);
  }

  play(move: string): Game {
    const { position, rules } = this;
    const legal = parseLegalMove(move, position, rules, this.moveCount + 1);
    const next = applyMove(position, rules, legal);
    return new Game({ previous: this, move: formatMove(legal) }, next, {
      points: Math.max(0, this.#tally.points + pointsFor(legal, position, rules)),
      mostHome: Math.max(this.#tally.mostHome, cardsHome(next)),
    });
  }

  toRecord(elapsedMs = 0): GameRecord {
    return records.writeRecord('klondike', this, elapsedMs);
  }

  #judge(): Status {
    const { position } = this;
    if (isWon(position)) return 'won';
    const hasSeenStock = position.pass > 1 || !position.stock.length;
    return hasSeenStock && isDeadEnd(position, this.rules, this.#tally.mostHome) ? 'lost' : 'playing';
  }
}

export const engine: Engine<Game> = {
  name: 'klondike',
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
    cardsLeft: ({ position: { foundations } }) =>
      DECK.filter((card) => rankOf(card) > foundations[suitOf(card)].length),
    scoreLimit: ({ rules }) => scoreLimit(rules),
    isScoreTimed: ({ rules }) => rules.penalties.includes('time'),
  },
};

/**
 * Replays a record and says how it ends. With `expected`, the record must match it, and a rule that it leaves
 * out must have its default value.
 */
export const verify = (record: RecordInput, expected?: GameOptions & ChallengeOptions): Verification =>
  verification.verifyRecord(engine, record, expected);
