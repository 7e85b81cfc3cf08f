/** The part of an `AbortSignal` that is used, so that the solver needs no DOM types. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** Work that can be paused. Each time, it gives the number of nodes searched since the last. */
export type Work<Result> = Generator<number, Result>;

interface Scheduling {
  setImmediate?(callback: () => void): void;
  MessageChannel: new () => Record<
    'port1' | 'port2',
    { onmessage: () => void; postMessage(message: 0): void; close(): void }
  >;
}

const SLICE_MS = 5;

/** A timer would wait 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { setImmediate, MessageChannel } = globalThis as unknown as Scheduling;
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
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
    for (const start = Date.now(); !signal?.aborted && Math.abs(Date.now() - start) < SLICE_MS;) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}
