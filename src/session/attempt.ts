import { isDay } from '../core/day.js';
import { isDifficultyLevel, type DifficultyLevel } from '../core/difficulty.js';
import { rulesKey, type Engine } from '../core/engine.js';
import { gameAfter, type CardGame, type Status } from '../core/game.js';
import { NO_CHALLENGE } from '../core/goal.js';
import type { PlayedGame } from '../core/link.js';
import { randomId } from '../core/random.js';
import { readRecord, replay, withChallenge } from '../core/record.js';
import { judged, statusUnder, type JudgedChallenge } from './challenge.js';
import { Clock } from './clock.js';
import { MoveText } from './move-text.js';
import type { PlayedRecord } from './played-record.js';
import { rivalFrom, savedRivalOf } from './rival.js';
import type { SavedAttempt } from './storage/format.js';
import { isCount, isText } from './storage/shapes.js';

/** What kind of game an attempt is, besides its cards and rules. Restart keeps all of it. */
type Kind = Partial<Pick<Attempt, 'day' | 'difficulty' | 'challenge' | 'rival'>>;

const LONGEST_ID = 100;

const countOr0 = (value: unknown) => (isCount(value) ? value : 0);

/** One attempt at a deal: the current position, with its clock and its undo and redo history. */
export class Attempt {
  /** Null unless the game was dealt by difficulty. */
  readonly difficulty: DifficultyLevel | null;
  /** The date, if this is a daily deal. */
  day: string | null;
  /** Null for an ordinary game. */
  readonly challenge: JudgedChallenge | null;
  /** The friend's game, if the deal came from a link that holds one. */
  rival: PlayedGame | null;
  id = randomId();
  /** How many moves were set up for the player. Undo and restart stop there. */
  setupMoves: number;
  readonly clock = new Clock();
  /** As in `SavedAttempt`. */
  isReplay = false;

  #game: CardGame;
  /** The position before any move. */
  readonly #start: CardGame;
  /** The position after every move that redo can bring back. */
  #furthest: CardGame;
  readonly #moveText = new MoveText();
  #isBegun = false;
  #isFinishing = false;
  #undosUsed = 0;
  #hintsUsed = 0;
  #hasSeenWin = false;
  /** The move counts that redo returns to, the next one last. */
  #redoStops: number[] = [];
  /** The numbers of the moves that are undone together with the move before them. */
  #automatic: number[] = [];

  /** Any moves that `game` already has count as `setup-moves`. */
  constructor(game: CardGame, { day = null, difficulty = null, challenge = null, rival = null }: Kind = {}) {
    this.challenge = challenge;
    this.rival = rival;
    this.difficulty = difficulty;
    this.#game = game;
    this.#start = gameAfter(game, 0);
    this.#furthest = game;
    this.setupMoves = game.moveCount;
    this.day = day;
  }

  static fromRecord(engine: Engine, record: unknown): Attempt {
    const checked = readRecord(engine, record);
    const { id, undosUsed, hintsUsed, setupMoves, day, difficulty } = checked.fields;
    const game = replay(engine, checked);
    const attempt = new Attempt(game, {
      day: isDay(day) ? day : null,
      difficulty: isDifficultyLevel(difficulty) ? difficulty : null,
      challenge: judged(engine, checked.challenge),
    });
    if (isText(id) && id && id.length <= LONGEST_ID) attempt.id = id;
    attempt.clock.set(checked.elapsedMs);
    attempt.#undosUsed = countOr0(undosUsed);
    attempt.#hintsUsed = countOr0(hintsUsed);
    attempt.setupMoves = Math.min(countOr0(setupMoves), attempt.game.moveCount);
    attempt.#isBegun = attempt.game.moveCount > attempt.setupMoves;
    return attempt;
  }

  /** Throws if the game cannot be replayed. */
  static fromSaved(engine: Engine, saved: SavedAttempt): Attempt {
    const attempt = Attempt.fromRecord(engine, saved.record);
    attempt.#restore(saved, attempt.#furthest);
    if (saved.rival) attempt.rival = rivalFrom(saved.rival, attempt.#start);
    return attempt;
  }

  get game(): CardGame {
    return this.#game;
  }

  /** The position that the player was given. */
  get firstGame(): CardGame {
    return gameAfter(this.#game, this.setupMoves);
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs;
  }

  get score(): number | null {
    return this.#game.scoreAt(this.elapsedMs);
  }

  get isBegun(): boolean {
    return this.#isBegun;
  }

  /** The game's status or, in a challenge, `won` when the goal is met and `lost` when it is missed. */
  get status(): Status {
    return statusUnder(this.challenge, this.#game);
  }

  get isWon(): boolean {
    return this.status === 'won';
  }

  /** Automatic moves that are sure to win the game are being played. */
  get isFinishing(): boolean {
    return this.#isFinishing && !this.isWon;
  }

  /** Begun and not won. */
  get isInProgress(): boolean {
    return this.#isBegun && !this.isWon;
  }

  get isDeadEnd(): boolean {
    return this.status === 'lost';
  }

  /** Won with no undo and no hint. */
  get isCleanWin(): boolean {
    return this.isWon && !this.#undosUsed && !this.#hintsUsed;
  }

  get canUndo(): boolean {
    // A game can be won and still miss its goal.
    return !this.isWon && this.#game.status !== 'won' && this.#game.moveCount > this.setupMoves;
  }

  get canRedo(): boolean {
    return this.#redoStops.length > 0;
  }

  /** Takes the position after one more move. */
  advance(next: CardGame, { joinsLastStep }: { joinsLastStep: boolean }): void {
    this.#automatic = this.#automatic.filter((number) => number < next.moveCount);
    if (joinsLastStep) this.#automatic.push(next.moveCount);
    this.#game = next;
    this.#furthest = next;
    this.#redoStops = [];
    this.#isBegun = true;
  }

  /** Goes back one step, or to `moveCount`, and returns the moves that were undone. */
  undo(moveCount = this.#stepStart()): string[] {
    const { moves } = this.#game;
    this.#redoStops.push(moves.length);
    this.#game = gameAfter(this.#game, Math.max(moveCount, this.setupMoves));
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

  /** The player has been shown how to win. That counts as one hint, unless the game is already won. */
  noteWinSeen(): void {
    if (!this.#hasSeenWin && !this.isWon) this.countHint();
    this.#hasSeenWin = true;
  }

  /** Hints for the same cards still help, so they count for a later attempt too. */
  inheritHints(count: number): void {
    this.#hintsUsed = Math.max(this.#hintsUsed, count);
  }

  /** A new attempt at the same deal. The player still knows any win that they have been shown. */
  restarted(): Attempt {
    const attempt = new Attempt(this.firstGame, this);
    if (this.#hasSeenWin) attempt.noteWinSeen();
    attempt.inheritHints(this.#hintsUsed);
    return attempt;
  }

  setFinishing(isFinishing: boolean): void {
    this.#isFinishing = isFinishing;
  }

  /** Whether a saved attempt is this one, at any move. */
  isSavedIn({ record }: SavedAttempt): boolean {
    const { deal, rules } = this.#game;
    return record.id === this.id && record.deal === deal && rulesKey(record.rules) === rulesKey(rules);
  }

  /** Catches up with this attempt as another tab saved it. Only the new moves are played. */
  follow(saved: SavedAttempt): void {
    const { moves, elapsedMs } = saved.record;
    this.#restore(saved, this.#moveText.leadTo(moves, this.#furthest));
    // A win keeps the time of the tab that won. Otherwise the clock never goes back.
    if (this.isWon || elapsedMs > this.elapsedMs) this.clock.set(elapsedMs);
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
      ...(this.isDeadEnd && { isDeadEnd: true }),
      ...(this.isReplay && { isReplay: true }),
      ...(this.rival && { rival: savedRivalOf(this.rival) }),
    };
  }

  #restore(
    { record, moveCount, redoStops, automatic, stage, isReplay }: SavedAttempt,
    furthest: CardGame,
  ): void {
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
    this.isReplay = !!isReplay;
  }

  #recordOf(game: CardGame): PlayedRecord {
    return {
      ...withChallenge(game.toRecord(this.elapsedMs), this.challenge ?? NO_CHALLENGE),
      id: this.id,
      undosUsed: this.#undosUsed,
      hintsUsed: this.#hintsUsed,
      ...(this.setupMoves ? { setupMoves: this.setupMoves } : {}),
      ...(this.day ? { day: this.day } : {}),
      ...(this.difficulty ? { difficulty: this.difficulty } : {}),
    };
  }

  #stepStart(): number {
    let number = this.#game.moveCount;
    while (this.#automatic.includes(number)) number--;
    return number - 1;
  }
}
