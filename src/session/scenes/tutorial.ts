import { playAll, type CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { Course, Lesson } from '../../variant.js';
import { whenFound } from '../hints/searching.js';
import { Playback } from './playback.js';

interface Dependencies {
  readonly solver: Solver;
  readonly moveMs: () => number;
  readonly changed: () => void;
}

/** The wait between the moves of the ending, as a share of a card's flight, and where cards do not fly. */
const PACE = 0.7;
const STILL_STEP_MS = 120;

/** The player makes the first moves of a prepared deal, one to a lesson, and may then watch it won. */
export class Tutorial {
  readonly kind = 'tutorial';

  readonly #deps: Dependencies;
  readonly #lessons: readonly Lesson[];
  #game: CardGame;
  #search: AbortController | undefined;
  #ending: Playback | undefined;

  constructor(deps: Dependencies, { start, lessons }: Course) {
    this.#deps = deps;
    this.#lessons = lessons;
    this.#game = start();
  }

  get game(): CardGame {
    return this.#ending?.game ?? this.#game;
  }

  /** Undefined once all are learnt. */
  get lesson(): Lesson | undefined {
    return this.#lessons.at(this.#game.moveCount);
  }

  get lit(): string | undefined {
    return this.lesson?.move;
  }

  get progress(): { readonly done: number; readonly count: number } {
    return { done: this.#game.moveCount, count: this.#lessons.length };
  }

  get isEndingShown(): boolean {
    return !!this.#search;
  }

  /** False for any move but the lesson's. */
  play(move: string): boolean {
    if (move !== this.lesson?.move) return false;
    this.#game = this.#game.play(move);
    this.#deps.changed();
    return true;
  }

  showEnding(): void {
    const { solver, moveMs, changed } = this.#deps;
    if (this.lesson || this.#search) return;
    const game = this.#game;
    const stepMs = () => moveMs() * PACE || STILL_STEP_MS;
    this.#search = new AbortController();
    void whenFound(
      this.#search.signal,
      (signal) => solver.solve(game, { signal }),
      ({ moves }) => {
        const first = game.moveCount;
        this.#ending = new Playback({ stepMs, changed }, playAll(game, moves), { first, at: first });
        this.#ending.play();
      },
    );
  }

  stop(): void {
    this.#search?.abort();
    this.#ending?.stop();
  }
}
