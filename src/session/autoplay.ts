import { isFoundation } from '../games/klondike/engine/position.js';
import { automaticMove, finishingMove } from '../games/klondike/auto-moves.js';
import type { Session } from './session.js';

/** The wait before a move, as a share of the time that a card takes to fly. */
const PACE = { first: 1, home: 0.35, other: 0.2 };

/** Makes the automatic moves, one to a task, each planned from the game as it then stands. */
export class Autoplay {
  readonly #session: Session;
  /** `routine` is what `auto-move` asks for; `finish` was asked for outright. */
  #goal: 'routine' | 'finish' | null = null;
  #movesMade = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #onStop: (() => void)[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  get isRunning(): boolean {
    return !!this.#goal;
  }

  /** Resolves when the moves end, for whatever reason. They begin at the next `plan`. */
  start(goal: 'routine' | 'finish'): Promise<void> {
    this.#hold();
    this.#goal = goal;
    this.#movesMade = 0;
    return new Promise((resolve) => this.#onStop.push(resolve));
  }

  stop(): void {
    this.#hold();
    this.#goal = null;
    for (const resolve of this.#onStop.splice(0)) resolve();
  }

  plan(): void {
    const move = this.#nextMove();
    if (!move) return this.stop();
    if (this.#session.isPaused) return this.#hold();
    const pace = !this.#movesMade ? PACE.first : isFoundation(move.to) ? PACE.home : PACE.other;
    this.#timer ??= setTimeout(() => this.#play(), pace * this.#session.host.moveMs());
  }

  #play(): void {
    this.#hold();
    // A finish that was asked for is a step of its own for undo.
    const joinsLastStep = this.#movesMade++ > 0 || this.#goal === 'routine';
    this.#session.playAutomatic(this.#nextMove()!, joinsLastStep);
  }

  #nextMove() {
    const { round, settings } = this.#session;
    if (!round || !this.#goal) return undefined;
    return this.#goal === 'finish' ? finishingMove(round.game) : automaticMove(round.game, settings.autoMove);
  }

  #hold(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
