// Turns the rules of a definition into an engine: immutable games, move notation, deals and records.
import { DECK, isRed, rankOf, suitOf, type Card } from '../core/cards.js';
import { shuffledDeal } from '../core/deal.js';
import { dealReaders } from '../core/deals/readers.js';
import { NO_RULES, parseSetup, type Engine } from '../core/engine.js';
import { illegalMove, quote } from '../core/errors.js';
import { CardGame, type Setup, type Status, type Step } from '../core/game.js';
import { moveWordOf } from '../core/move-reader.js';
import { writeRecord, type GameRecord } from '../core/record.js';
import { checkMoves, checkPosition } from './checks.js';
import type { GameDefinition, Move, PlayingCard, Position } from './definition.js';
import { goalsOf } from './goals.js';
import { moveCards } from './piles.js';

/** A move in the notation of records, such as `t1f2`, or `t1t5:3` for three cards. */
export const formatMove = ({ from, to = '', count = 1 }: Move): string =>
  `${from}${to}${count > 1 ? `:${count}` : ''}`;

/** A game at one moment. It is immutable: `play` and `undo` return another game. */
export class Game<State extends Position = Position> extends CardGame<object, State> {
  readonly #definition: GameDefinition<State>;
  #moves: ReadonlyMap<string, Move> | undefined;

  /** @internal */
  constructor(definition: GameDefinition<State>, origin: Setup<object> | Step<Game<State>>, position: State) {
    super(origin, position);
    this.#definition = definition;
    Object.freeze(this);
  }

  get status(): Status {
    if (this.#definition.isWon(this.position)) return 'won';
    return this.movesByText.size ? 'playing' : 'lost';
  }

  /** @internal */
  get movesByText(): ReadonlyMap<string, Move> {
    if (this.#moves) return this.#moves;
    const { isWon, moves } = this.#definition;
    const legal = isWon(this.position) ? [] : moves(this.position);
    checkMoves(this.#definition, this.position, legal);
    return (this.#moves = new Map(legal.map((move) => [formatMove(move), move])));
  }

  scoreAt(): number | null {
    return this.#definition.score?.(this.position) ?? null;
  }

  legalMoves(): string[] {
    return [...this.movesByText.keys()];
  }

  play(text: string): Game<State> {
    const written = moveWordOf(text).replace(/:1$/, '');
    const move = this.movesByText.get(written);
    if (!move) {
      const cause = this.status === 'won' ? 'the game is won' : 'it is not one of legalMoves()';
      throw illegalMove(this.moveCount + 1, quote(text), cause);
    }
    const definition = this.#definition;
    const { play = moveCards } = definition;
    const position = checkPosition(definition, play(this.position, move), `play, for the move ${written},`);
    return new Game(definition, { previous: this, move: written }, position);
  }

  toRecord(elapsedMs = 0): GameRecord {
    return writeRecord(this.#definition.name, this, elapsedMs);
  }
}

const playingCard = (face: Card, id: number): PlayingCard => ({
  id,
  face,
  rank: rankOf(face),
  suit: suitOf(face),
  isRed: isRed(face),
  isFaceUp: true,
});

export function engineOf(definition: GameDefinition): Engine<Game> {
  const { name, deck = DECK, deal } = definition;
  const engine: Engine<Game> = {
    name,
    ...NO_RULES,
    ...dealReaders({ deck }),
    dealFromSeed: (seed) => shuffledDeal(deck, seed),
    goals: goalsOf(definition, (deal) => engine.start({ deal })),
    start(options = {}) {
      const setup = parseSetup(engine, options);
      const cards = (setup.deal.split(' ') as Card[]).map(playingCard);
      return new Game(definition, setup, checkPosition(definition, deal(cards), 'deal'));
    },
  };
  return engine;
}
