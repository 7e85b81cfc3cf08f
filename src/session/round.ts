import { engine } from '../games/klondike/engine/game.js';
import type { GameRecord } from '../games/klondike/engine/game.js';
import { replay } from '../core/record.js';
import { gameAfter } from '../core/game.js';
import { Game } from '../games/klondike/engine/game.js';
import { cardsHome } from '../games/klondike/engine/position.js';
import { readRecord } from '../core/record.js';
import { Clock } from './clock.js';
import { isDay } from './statistics/days.js';
import { isCount, isFlag, isText, listOf, orNull, shaped } from './storage/shapes.js';

/** A record as the element writes it. */
export interface PlayedRecord extends GameRecord {
  id: string;
  undosUsed: number;
  hintsUsed: number;
  /** How many of the moves were `setup-moves`. Left out when none were. */
  setupMoves?: number;
}

/** A round in storage. The record runs on through the moves that redo can bring back. */
export interface SavedRound {
  readonly record: PlayedRecord;
  readonly moveCount: number;
  readonly redoStops: readonly number[];
  readonly automatic: readonly number[];
  readonly isBegun: boolean;
  readonly day: string | null;
}

const LONGEST_ID = 100;

const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, '0')).join('');

const countOr0 = (value: unknown) => (isCount(value) ? value : 0);

/** One attempt at a deal: the game as it stands, with its clock and its way back and forth. */
export class Round {
  id = randomId();
  game: Game;
  clock = new Clock();
  isBegun = false;
  undosUsed = 0;
  hintsUsed = 0;
  /** The moves that were set up for the player, where undo and restart stop. */
  setupMoves: number;
  /** The date, when this is a daily deal. */
  day: string | null;

  /** While this round is displaced: the one that it had itself displaced, without getting a move. */
  predecessor: Round | null = null;

  #furthest: Game;
  /** The move counts that redo returns to, the next one last. */
  #redoStops: number[] = [];
  /** The numbers of the moves that undo together with the one before. */
  #automatic: number[] = [];

  constructor(game: Game, day: string | null = null) {
    this.game = this.#furthest = game;
    this.setupMoves = game.moveCount;
    this.day = day;
  }

  static fromRecord(record: unknown): Round {
    const checked = readRecord(engine, record);
    const { id, undosUsed, hintsUsed, setupMoves } = checked.fields;
    const round = new Round(replay(engine, checked));
    if (isText(id) && id && id.length <= LONGEST_ID) round.id = id;
    round.clock = new Clock(checked.elapsedMs);
    round.undosUsed = countOr0(undosUsed);
    round.hintsUsed = countOr0(hintsUsed);
    round.setupMoves = Math.min(countOr0(setupMoves), round.game.moveCount);
    round.isBegun = round.game.moveCount > round.setupMoves;
    return round;
  }

  static fromSaved({ record, moveCount, redoStops, automatic, isBegun, day }: SavedRound): Round {
    const round = Object.assign(Round.fromRecord(record), { isBegun, day });
    round.game = gameAfter(round.game, moveCount);
    round.#redoStops = [...redoStops];
    round.#automatic = [...automatic];
    return round;
  }

  get isWon(): boolean {
    return cardsHome(this.game.position) === 52;
  }

  /** Begun and not won, so that leaving it would be a loss. */
  get isInProgress(): boolean {
    return this.isBegun && !this.isWon;
  }

  get canUndo(): boolean {
    return !this.isWon && this.game.moveCount > this.setupMoves;
  }

  get canRedo(): boolean {
    return this.#redoStops.length > 0;
  }

  get score(): number | null {
    return this.game.scoreAt(this.clock.elapsedMs);
  }

  /** The position that the player was given. */
  get firstGame(): Game {
    return gameAfter(this.game, this.setupMoves);
  }

  /** Takes the game that one more move led to. */
  advance(next: Game, isAutomatic: boolean): void {
    this.#automatic = this.#automatic.filter((number) => number < next.moveCount);
    if (isAutomatic) this.#automatic.push(next.moveCount);
    this.game = this.#furthest = next;
    this.#redoStops = [];
    this.isBegun = true;
  }

  /** Goes back one step, or to `moveCount`, and gives the moves that were taken back. */
  undo(moveCount = this.#stepStart()): string[] {
    const { moves } = this.game;
    this.#redoStops.push(moves.length);
    this.game = gameAfter(this.game, Math.max(moveCount, this.setupMoves));
    this.undosUsed++;
    return moves.slice(this.game.moveCount);
  }

  redo(): string[] {
    const { moveCount } = this.game;
    this.game = gameAfter(this.#furthest, this.#redoStops.pop()!);
    return this.game.moves.slice(moveCount);
  }

  toRecord(game = this.game): PlayedRecord {
    const { id, undosUsed, hintsUsed, setupMoves } = this;
    const record = { ...game.toRecord(this.clock.elapsedMs), id, undosUsed, hintsUsed };
    return setupMoves ? { ...record, setupMoves } : record;
  }

  toSaved(): SavedRound {
    return {
      record: this.toRecord(this.#furthest),
      moveCount: this.game.moveCount,
      redoStops: [...this.#redoStops],
      automatic: [...this.#automatic],
      isBegun: this.isBegun,
      day: this.day,
    };
  }

  #stepStart(): number {
    let number = this.game.moveCount;
    while (this.#automatic.includes(number)) number--;
    return number - 1;
  }
}

const hasSavedShape = shaped({
  record: shaped({ id: isText, undosUsed: isCount, hintsUsed: isCount }),
  moveCount: isCount,
  redoStops: listOf(isCount),
  automatic: listOf(isCount),
  isBegun: isFlag,
  day: orNull(isDay),
});

/** Throws when the record does not replay. */
export function isSavedRound(value: unknown): boolean {
  if (!hasSavedShape(value)) return false;
  const { record, moveCount, redoStops } = value as SavedRound;
  const stops = [Game.fromRecord(record).moveCount + 1, ...redoStops, moveCount];
  return stops.every((stop, index) => !index || stop < stops[index - 1]);
}
