// The calls that a pool has accepted, from the first byte read to the result.

import { QueueFullError } from "../errors.ts";

/** A timer past this would fire at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs `work`, and aborts `stop` if it takes longer than `ms`, with the error that `AbortSignal.timeout` gives. */
export async function within<T>(
  [name, ms]: [option: string, ms: number | undefined],
  stop: AbortController,
  work: () => Promise<T>,
): Promise<T> {
  if (ms === undefined || ms > MAX_TIMER_MS) return work();
  const expire = () => stop.abort(new DOMException(`The call was stopped after its ${name} of ${ms}.`, "TimeoutError"));
  const timer = setTimeout(expire, ms);
  return work().finally(() => clearTimeout(timer));
}

export class Calls {
  readonly #most: number;
  readonly #deadlineMs: number | undefined;
  #count = 0;
  #drained: Promise<void> | undefined;
  #onDrained = () => {};

  constructor(most: number, deadlineMs: number | undefined) {
    this.#most = most;
    this.#deadlineMs = deadlineMs;
  }

  /** Starts `work` at once. Its controller is aborted by `signal` and by the deadline. */
  async run<T>(signal: AbortSignal | undefined, work: (stop: AbortController) => Promise<T>): Promise<T> {
    if (this.#drained) throw new TypeError("this pool has been closed");
    if (this.#count >= this.#most)
      throw new QueueFullError(
        `The pool's queue is full: ${this.#count} calls are open. Try later, or raise maxQueue.`,
      );
    const stop = new AbortController();
    const forward = () => stop.abort(signal?.reason);
    if (signal?.aborted) forward();
    signal?.addEventListener("abort", forward);
    this.#count++;
    try {
      return await within(["deadlineMs", this.#deadlineMs], stop, () => work(stop));
    } finally {
      signal?.removeEventListener("abort", forward);
      if (--this.#count === 0) this.#onDrained();
    }
  }

  /** Refuses further calls, and waits for those that are open. */
  drain(): Promise<void> {
    this.#drained ??= new Promise((resolve) => {
      this.#onDrained = resolve;
      if (this.#count === 0) resolve();
    });
    return this.#drained;
  }
}
