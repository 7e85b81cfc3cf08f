/** Keeps a timer that fires a little early from ticking twice for one second. */
const TICK_MARGIN_MS = 5;

/** A stopwatch. While it runs it keeps one timer, set for its next whole second. */
export class Clock {
  #bankedMs: number;
  #run: { readonly startedAt: number; timer?: ReturnType<typeof setTimeout> } | undefined;

  constructor(elapsedMs = 0) {
    this.#bankedMs = elapsedMs;
  }

  get elapsedMs(): number {
    return this.#bankedMs + (this.#run ? Math.floor(performance.now() - this.#run.startedAt) : 0);
  }

  get isRunning(): boolean {
    return !!this.#run;
  }

  set(elapsedMs: number): void {
    this.#bankedMs += elapsedMs - this.elapsedMs;
  }

  start(onTick: () => void): void {
    if (this.#run) return;
    this.#run = { startedAt: performance.now() };
    this.#awaitSecond(onTick);
  }

  stop(): void {
    clearTimeout(this.#run?.timer);
    this.#bankedMs = this.elapsedMs;
    this.#run = undefined;
  }

  #awaitSecond(onTick: () => void): void {
    const tick = () => {
      this.#awaitSecond(onTick);
      onTick();
    };
    this.#run!.timer = setTimeout(tick, 1000 - (this.elapsedMs % 1000) + TICK_MARGIN_MS);
  }
}
