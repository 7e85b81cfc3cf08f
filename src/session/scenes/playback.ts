import type { KlondikeError } from '../../core/errors.js';
import { gameAfter, type CardGame } from '../../core/game.js';

export interface PlaybackDependencies {
  /** How long a card takes to fly. It is 0 when motion is off. */
  readonly moveMs: () => number;
  readonly changed: () => void;
  /** Reports that the solver could not be loaded. */
  readonly fail: (error: KlondikeError) => void;
}

/** Takes the place of a card's flight when motion is off, so that the moves can still be followed. */
const STILL_MOVE_MS = 150;

/** A line of moves to step through or play. A position in it is a move count. */
export class Playback {
  readonly first: number;

  readonly #deps: PlaybackDependencies;
  readonly #pace: number;
  readonly #end: CardGame;
  #game: CardGame;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Runs from move `first` to `end`, starting at `at`. `pace` is the wait between moves, in card flights. */
  constructor(
    deps: PlaybackDependencies,
    end: CardGame,
    { first, at, pace }: Record<'first' | 'at' | 'pace', number>,
  ) {
    this.#deps = deps;
    this.#pace = pace;
    this.#end = end;
    this.first = first;
    this.#game = gameAfter(end, at);
  }

  get game(): CardGame {
    return this.#game;
  }

  get at(): number {
    return this.#game.moveCount;
  }

  get last(): number {
    return this.#end.moveCount;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  goTo(moveCount: number): void {
    this.stop();
    this.#game = gameAfter(this.#end, Math.max(moveCount, this.first));
    this.#deps.changed();
  }

  /** At the end of the line, this starts again from the beginning. */
  play(): void {
    this.#playFrom(this.at === this.last ? this.first : this.at);
  }

  /** This reports no change, because it is also how a playback is discarded. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #playFrom(moveCount: number): void {
    const { moveMs, changed } = this.#deps;
    this.stop();
    this.#game = gameAfter(this.#end, moveCount);
    const stepMs = (moveMs() || STILL_MOVE_MS) * this.#pace;
    if (moveCount < this.last) this.#timer = setTimeout(() => this.#playFrom(moveCount + 1), stepMs);
    changed();
  }
}
