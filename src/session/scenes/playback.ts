import { gameAfter, type CardGame } from '../../core/game.js';

interface Dependencies {
  /** The wait between two moves. */
  readonly stepMs: () => number;
  readonly changed: () => void;
}

/** A line of moves to step or play through. Places in it are move counts. */
export class Playback {
  readonly first: number;

  readonly #deps: Dependencies;
  readonly #end: CardGame;
  #game: CardGame;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** It runs from the game after `first` moves to `end`, and stands at `at`. */
  constructor(deps: Dependencies, end: CardGame, { first, at }: { first: number; at: number }) {
    this.#deps = deps;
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

  /** From the start, if it stands at the end. */
  play(): void {
    this.#playFrom(this.at === this.last ? this.first : this.at);
  }

  /** Tells nobody, as it is also how a playback is thrown away. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #playFrom(moveCount: number): void {
    const { stepMs, changed } = this.#deps;
    this.stop();
    this.#game = gameAfter(this.#end, moveCount);
    if (moveCount < this.last) this.#timer = setTimeout(() => this.#playFrom(moveCount + 1), stepMs());
    changed();
  }
}
