import { isDay } from '../core/day.js';
import { isGrade, type Grade } from '../core/difficulty.js';
import { rulesKey, type Engine } from '../core/engine.js';
import { gameAfter, type CardGame } from '../core/game.js';
import { randomId } from '../core/random.js';
import { readRecord, replay, type GameRecord } from '../core/record.js';
import { Clock } from './clock.js';
import { MoveText } from './move-text.js';
import type { SavedAttempt } from './storage/format.js';
import { isCount, isText } from './storage/shapes.js';

/** What the element adds to a record. */
export interface PlayedFields {
  id: string;
  undosUsed: number;
  hintsUsed: number;
  /** How many of the moves were `setup-moves`. Left out when none were. */
  setupMoves?: number;
  /** The date of a daily deal. Left out for any other. */
  day?: string;
  /** The grade of a deal that was dealt by difficulty. Left out for any other. */
  difficulty?: Grade;
}

export interface PlayedRecord extends GameRecord, PlayedFields {}

const LONGEST_ID = 100;

const countOr0 = (value: unknown) => (isCount(value) ? value : 0);

/** One attempt at a deal: the game as it stands, with its clock and its way back and forth. */
export class Attempt {
  /** Null unless it was dealt by difficulty. */
  readonly grade: Grade | null;
  /** The date, if this is a daily deal. */
  day: string | null;

  #id = randomId();
  #setupMoves: number;
  #game: CardGame;
  /** The game before any move, and after all that redo can bring back. */
  readonly #start: CardGame;
  #furthest: CardGame;
  readonly #moveText = new MoveText();
  #clock = new Clock();
  #isBegun = false;
  #isFinishing = false;
  #undosUsed = 0;
  #hintsUsed = 0;
  #hasSeenWin = false;
  /** The move counts that redo returns to, the next one last. */
  #redoStops: number[] = [];
  /** The numbers of the moves that undo together with the one before. */
  #automatic: number[] = [];

  /** The moves that `game` already has count as set up. */
  constructor(game: CardGame, day: string | null = null, grade: Grade | null = null) {
    this.grade = grade;
    this.#game = game;
    this.#start = gameAfter(game, 0);
    this.#furthest = game;
    this.#setupMoves = game.moveCount;
    this.day = day;
  }

  static fromRecord(engine: Engine, record: unknown): Attempt {
    const checked = readRecord(engine, record);
    const { id, undosUsed, hintsUsed, setupMoves, day, difficulty } = checked.fields;
    const game = replay(engine, checked);
    const attempt = new Attempt(game, isDay(day) ? day : null, isGrade(difficulty) ? difficulty : null);
    if (isText(id) && id && id.length <= LONGEST_ID) attempt.#id = id;
    attempt.#clock = new Clock(checked.elapsedMs);
    attempt.#undosUsed = countOr0(undosUsed);
    attempt.#hintsUsed = countOr0(hintsUsed);
    attempt.#setupMoves = Math.min(countOr0(setupMoves), attempt.game.moveCount);
    attempt.#isBegun = attempt.game.moveCount > attempt.setupMoves;
    return attempt;
  }

  /** Throws when it does not replay. */
  static fromSaved(engine: Engine, saved: SavedAttempt): Attempt {
    const attempt = Attempt.fromRecord(engine, saved.record);
    attempt.#restore(saved, attempt.#furthest);
    return attempt;
  }

  get id(): string {
    return this.#id;
  }

  /** How many moves were set up for the player. Undo and restart stop there. */
  get setupMoves(): number {
    return this.#setupMoves;
  }

  get game(): CardGame {
    return this.#game;
  }

  /** The position that the player was given. */
  get firstGame(): CardGame {
    return gameAfter(this.#game, this.#setupMoves);
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get score(): number | null {
    return this.#game.scoreAt(this.elapsedMs);
  }

  get isBegun(): boolean {
    return this.#isBegun;
  }

  get isWon(): boolean {
    return this.#game.status === 'won';
  }

  /** Automatic moves are under way that are sure to win it. */
  get isFinishing(): boolean {
    return this.#isFinishing && !this.isWon;
  }

  /** Begun and not won, so that leaving it would be a loss. */
  get isInProgress(): boolean {
    return this.#isBegun && !this.isWon;
  }

  /** Won with no undo and no hint. */
  get isCleanWin(): boolean {
    return this.isWon && !this.#undosUsed && !this.#hintsUsed;
  }

  get canUndo(): boolean {
    return !this.isWon && this.#game.moveCount > this.#setupMoves;
  }

  get canRedo(): boolean {
    return this.#redoStops.length > 0;
  }

  startClock(onTick: () => void): void {
    this.#clock.start(onTick);
  }

  /** Whether it was running. */
  stopClock(): boolean {
    const { isRunning } = this.#clock;
    this.#clock.stop();
    return isRunning;
  }

  /** Takes the game that one more move led to. */
  advance(next: CardGame, { joinsLastStep }: { joinsLastStep: boolean }): void {
    this.#automatic = this.#automatic.filter((number) => number < next.moveCount);
    if (joinsLastStep) this.#automatic.push(next.moveCount);
    this.#game = next;
    this.#furthest = next;
    this.#redoStops = [];
    this.#isBegun = true;
  }

  /** Goes back one step, or to `moveCount`, and gives the moves that were taken back. */
  undo(moveCount = this.#stepStart()): string[] {
    const { moves } = this.#game;
    this.#redoStops.push(moves.length);
    this.#game = gameAfter(this.#game, Math.max(moveCount, this.#setupMoves));
    this.#undosUsed++;
    this.#isFinishing = false;
    return moves.slice(this.#game.moveCount);
  }

  redo(): string[] {
    const { moveCount } = this.#game;
    this.#game = gameAfter(this.#furthest, this.#redoStops.pop()!);
    return this.#game.moves.slice(moveCount);
  }

  countHint(): void {
    this.#hintsUsed++;
  }

  /** The player has been shown how to win, which is one hint to a game that is still to be won. */
  noteWinSeen(): void {
    if (!this.#hasSeenWin && !this.isWon) this.countHint();
    this.#hasSeenWin = true;
  }

  /** The same deal from its start. A win that the player has been shown is still known. */
  restarted(): Attempt {
    const attempt = new Attempt(this.firstGame, this.day, this.grade);
    if (this.#hasSeenWin) attempt.noteWinSeen();
    return attempt;
  }

  setFinishing(isFinishing: boolean): void {
    this.#isFinishing = isFinishing;
  }

  /** Whether a saved round is this one, at whatever move. */
  isSavedIn({ record }: SavedAttempt): boolean {
    const { deal, rules } = this.#game;
    return record.id === this.#id && record.deal === deal && rulesKey(record.rules) === rulesKey(rules);
  }

  /** Catches up with this round as another tab saved it, playing only the moves that are new. */
  follow(saved: SavedAttempt): void {
    const { moves, elapsedMs } = saved.record;
    this.#restore(saved, this.#moveText.leadTo(moves, this.#furthest));
    // A win has the winner's time. Otherwise the clock never goes back.
    if (this.isWon || elapsedMs > this.elapsedMs) this.#clock.set(elapsedMs);
  }

  toRecord(): PlayedRecord {
    return this.#recordOf(this.#game);
  }

  toSaved(): SavedAttempt {
    return {
      record: { ...this.#recordOf(this.#start), moves: this.#moveText.of(this.#furthest) },
      moveCount: this.#game.moveCount,
      redoStops: [...this.#redoStops],
      automatic: [...this.#automatic],
      stage: this.isWon ? 'won' : this.#isFinishing ? 'finishing' : this.#isBegun ? 'begun' : 'dealt',
    };
  }

  #restore({ record, moveCount, redoStops, automatic, stage }: SavedAttempt, furthest: CardGame): void {
    const stops = [furthest.moveCount + 1, ...redoStops, moveCount];
    if (stops.some((stop, index) => index && stop >= stops[index - 1])) throw new Error('it is damaged');
    this.#furthest = furthest;
    this.#game = gameAfter(furthest, moveCount);
    this.#redoStops = [...redoStops];
    this.#automatic = [...automatic];
    this.#undosUsed = record.undosUsed;
    this.#hintsUsed = record.hintsUsed;
    this.#isBegun = stage !== 'dealt';
    this.#isFinishing = stage === 'finishing';
  }

  #recordOf(game: CardGame): PlayedRecord {
    return {
      ...game.toRecord(this.elapsedMs),
      id: this.#id,
      undosUsed: this.#undosUsed,
      hintsUsed: this.#hintsUsed,
      ...(this.#setupMoves ? { setupMoves: this.#setupMoves } : {}),
      ...(this.day ? { day: this.day } : {}),
      ...(this.grade ? { difficulty: this.grade } : {}),
    };
  }

  #stepStart(): number {
    let number = this.#game.moveCount;
    while (this.#automatic.includes(number)) number--;
    return number - 1;
  }
}
