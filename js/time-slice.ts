// Lets the event loop run during long work that would never yield by itself.

/** Resolves in a later task of the event loop. A timer is the last choice: a tab in the background gets one a second. */
function nextTask(): Promise<unknown> {
  return new Promise<unknown>((resolve) => {
    if (typeof globalThis.setImmediate === "function") {
      globalThis.setImmediate(resolve);
    } else if (typeof globalThis.MessageChannel === "function") {
      const { port1, port2 } = new globalThis.MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    } else {
      setTimeout(resolve);
    }
  });
}

/**
 * The time for which work may hold the thread. Several pieces of work may share one. It goes by `Date`, since Node takes
 * milliseconds to load `performance`, which a short command would pay.
 */
export class TimeSlice {
  readonly #lengthMs: number;
  #startedAt = Date.now();
  #next: Promise<void> | undefined;

  constructor(lengthMs: number) {
    this.#lengthMs = lengthMs;
  }

  /** Once the time is spent, a promise to await: the event loop runs, and then the time starts again. */
  yieldIfSpent(): Promise<void> | undefined {
    // The clock can be set back.
    if (Math.abs(Date.now() - this.#startedAt) < this.#lengthMs) return undefined;
    this.#next ??= nextTask().then(() => {
      this.#next = undefined;
      this.#startedAt = Date.now();
    });
    return this.#next;
  }
}
