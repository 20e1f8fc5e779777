import { TimeSlice } from "../time-slice.ts";
import type { Progress, ReadOptions } from "../types.ts";

export interface Reading extends ReadOptions {
  /** Runs a step of the work when the thread has time for it, where many inputs are read at once. */
  inTurn?: <T>(step: () => T) => Promise<T>;
}

/** Fresh memory is slow to touch, so copying a file of 20 MiB at once would hold the thread too long. */
const COPY_BYTES = 1024 * 1024;

/** The steps that copy `source` into `target` from `start` on. */
export function* copySteps(source: Uint8Array, target: Uint8Array, start = 0): Generator<() => void> {
  for (let offset = 0; offset < source.length; offset += COPY_BYTES)
    yield () => target.set(source.subarray(offset, offset + COPY_BYTES), start + offset);
}

/** Reports progress, and lets timers and abort signals run during work that would never yield by itself. */
export class Pace {
  readonly #options: Reading;
  readonly #progress: Progress;
  readonly #slice: TimeSlice;

  constructor(options: Reading, totalBytes: number | undefined, maxBusyMs = 40) {
    this.#slice = new TimeSlice(maxBusyMs);
    this.#options = options;
    this.#progress = { phase: "read", bytes: 0, files: 0, ...(totalBytes === undefined ? {} : { totalBytes }) };
  }

  inTurn<T>(step: () => T): T | Promise<T> {
    return this.#options.inTurn?.(step) ?? step();
  }

  /** The promise, if there is one, is to be awaited. */
  advance(bytes: number, files: number): Promise<void> | undefined {
    this.#progress.bytes += bytes;
    this.#progress.files += files;
    this.#options.onProgress?.({ ...this.#progress });
    return this.breathe();
  }

  breathe(): Promise<void> | undefined {
    this.#options.signal?.throwIfAborted();
    return this.#slice.yieldIfSpent()?.then(() => this.#options.signal?.throwIfAborted());
  }
}
