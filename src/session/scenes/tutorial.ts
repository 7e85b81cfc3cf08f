import { playAll, type CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { Course, Lesson } from '../../variant.js';
import { whenFound } from '../hints/searching.js';
import type { Model } from '../model.js';
import { Playback, type PlaybackDependencies } from './playback.js';

interface Dependencies extends PlaybackDependencies {
  readonly solver: Solver | undefined;
}

const ENDING_PACE = 0.7;

/** The player makes the first moves of a prepared deal, one in each lesson, and may then watch the solver win. */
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

  /** Undefined after the last lesson. */
  get lesson(): Lesson | undefined {
    return this.#lessons.at(this.#game.moveCount);
  }

  get highlightedMove(): string | undefined {
    return this.lesson?.move;
  }

  get progress(): { readonly done: number; readonly count: number } {
    return { done: this.#game.moveCount, count: this.#lessons.length };
  }

  get isEndingShown(): boolean {
    return !!this.#search;
  }

  get canShowEnding(): boolean {
    return !!this.#deps.solver && !this.lesson && !this.isEndingShown;
  }

  /** Returns false unless it is the move that the lesson teaches. */
  play(move: string): boolean {
    if (move !== this.lesson?.move) return false;
    this.#game = this.#game.play(move);
    this.#deps.changed();
    return true;
  }

  showEnding(): void {
    const { solver } = this.#deps;
    if (!solver || !this.canShowEnding) return;
    const game = this.#game;
    this.#search = new AbortController();
    void whenFound(
      this.#search.signal,
      (signal) => solver.solve(game, { signal }),
      ({ moves }) => {
        const first = game.moveCount;
        this.#ending = new Playback(this.#deps, playAll(game, moves), {
          first,
          at: first,
          pace: ENDING_PACE,
        });
        this.#ending.play();
      },
      (error) => {
        this.#search = undefined;
        this.#deps.fail(error);
      },
    );
  }

  stop(): void {
    this.#search?.abort();
    this.#ending?.stop();
  }
}

/** Shows the game's tutorial. Returns undefined when the game has none. */
export function openTutorial({ variant, scenes }: Model): Tutorial | undefined {
  const { solver, course } = variant;
  if (!course) return undefined;
  const tutorial = new Tutorial({ ...scenes.playback, solver }, course);
  scenes.open(tutorial, { holdsClock: true, isOutdated: () => false });
  return tutorial;
}
