/** The part of an `AbortSignal` that is used, so that the solver needs no DOM types. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** Work that can be paused. Each `yield` gives the number of nodes searched since the previous `yield`. */
export type Work<Result> = Generator<number, Result>;

const SLICE_MS = 5;

/**
 * Yields to the event loop. A timer would be too slow: it waits 4 ms each time, and a second in a hidden tab.
 */
export function nextTask(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      // An open port would keep its process alive.
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** The clock decides only when the work pauses, never what it finds. */
export async function runInSlices<Result>(work: Work<Result>, signal?: Signal | null): Promise<Result> {
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    await nextTask();
    for (const start = performance.now(); !signal?.aborted && performance.now() - start < SLICE_MS;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}

/** Runs work without pausing, for tests and benchmarks. The element never blocks on a search. */
export function runAtOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
