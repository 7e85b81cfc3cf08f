import type { CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { Attempt } from '../attempt.js';
import { whenFound } from '../hints/searching.js';
import { findingOn, type Finding } from './finding.js';
import { Playback } from './playback.js';

interface Dependencies {
  /** Left out where the player may only replay their own moves. */
  readonly solver: Solver | undefined;
  readonly moveMs: () => number;
  readonly changed: () => void;
  /** The player has been shown how to win. */
  readonly noteHelp: () => void;
}

/** The wait between moves, as a share of a card's flight, and where cards do not fly. */
const PACE = 2;
const STILL_STEP_MS = 300;

/** A look back over a round, and at the solver's win. It changes neither. */
export class Review {
  readonly kind = 'review';

  readonly #deps: Dependencies;
  readonly #search = new AbortController();
  readonly #own: Playback;
  #solvers: Playback | undefined;
  #finding: Finding | 'pending' | undefined;

  constructor(deps: Dependencies, attempt: Attempt) {
    const { solver, changed } = deps;
    const { game, setupMoves } = attempt;
    this.#deps = deps;
    this.#own = this.#playbackOf(game, setupMoves, game.moveCount);
    if (!solver) return;
    this.#finding = 'pending';
    void whenFound(
      this.#search.signal,
      (signal) => findingOn(solver, attempt, signal),
      (finding) => {
        this.#finding = finding;
        changed();
      },
    );
  }

  /** Undefined when the solver is not asked. */
  get finding(): Finding | 'pending' | undefined {
    return this.#finding;
  }

  get playback(): Playback {
    return this.#solvers ?? this.#own;
  }

  get game(): CardGame {
    return this.playback.game;
  }

  get isShowingWin(): boolean {
    return !!this.#solvers;
  }

  get hasWin(): boolean {
    return !!this.#found?.win;
  }

  /** How many moves came before the one that threw the win away, while the own game is on show. */
  get turningPoint(): number | undefined {
    const found = this.#found;
    return found?.kind === 'thrown' && !this.#solvers ? found.before.moveCount : undefined;
  }

  get isAtTurningPoint(): boolean {
    return this.#own.at === this.turningPoint;
  }

  /** The move to light up: the better one, where there was one. */
  get lit(): string | undefined {
    const found = this.#found;
    return found?.kind === 'thrown' && this.isAtTurningPoint ? found.better : undefined;
  }

  goToTurningPoint(): void {
    this.#own.goTo(this.turningPoint ?? this.#own.at);
  }

  showWin(): void {
    const win = this.#found?.win;
    if (!win) return;
    this.playback.stop();
    this.#solvers = this.#playbackOf(win.end, win.from, win.from);
    this.#deps.noteHelp();
    this.#solvers.play();
  }

  showOwnGame(): void {
    this.#solvers?.stop();
    this.#solvers = undefined;
    this.#deps.changed();
  }

  stop(): void {
    this.#search.abort();
    this.playback.stop();
  }

  get #found(): Finding | undefined {
    return this.#finding === 'pending' ? undefined : this.#finding;
  }

  #playbackOf(end: CardGame, first: number, at: number): Playback {
    const { moveMs, changed } = this.#deps;
    return new Playback({ stepMs: () => moveMs() * PACE || STILL_STEP_MS, changed }, end, { first, at });
  }
}
