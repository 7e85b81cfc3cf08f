/** Without this margin, a timer that fires a little early would tick twice in one second. */
const TICK_MARGIN_MS = 5;

/** A stopwatch. While it runs, it has one timer, which is set for the next whole second. */
export class Clock {
  #bankedMs = 0;
  #run: { readonly startedAt: number; timer?: ReturnType<typeof setTimeout> } | undefined;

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
