/** A stopwatch that keeps no timer: it works out the time when it is asked. */
export class Clock {
  #bankedMs: number;
  #startedAt: number | null = null;

  constructor(elapsedMs = 0) {
    this.#bankedMs = elapsedMs;
  }

  get elapsedMs(): number {
    return this.#bankedMs + (this.#startedAt === null ? 0 : Math.floor(performance.now() - this.#startedAt));
  }

  get isRunning(): boolean {
    return this.#startedAt !== null;
  }

  set isRunning(isRunning: boolean) {
    if (isRunning === this.isRunning) return;
    this.#bankedMs = this.elapsedMs;
    this.#startedAt = isRunning ? performance.now() : null;
  }
}

/** Keeps a timer that fires a little early from ticking twice for one second. */
const TICK_MARGIN_MS = 5;

/** One timer, set for the next whole second of a running clock. */
export class Ticker {
  readonly #onTick: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #clock: Clock | undefined;

  constructor(onTick: () => void) {
    this.#onTick = onTick;
  }

  /** Call again after each tick, and whenever the clock starts, stops or is replaced. */
  follow(clock: Clock): void {
    if (clock.isRunning && clock === this.#clock) return;
    clearTimeout(this.#timer);
    this.#clock = clock.isRunning ? clock : undefined;
    if (!this.#clock) return;
    const tick = () => {
      this.#clock = undefined;
      this.#onTick();
    };
    this.#timer = setTimeout(tick, 1000 - (clock.elapsedMs % 1000) + TICK_MARGIN_MS);
  }
}
