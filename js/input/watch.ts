// The caller's signal and T8's clock, over the reading of one tarball.

import { call } from "../engine/engine.ts";
import type { Chunks } from "./chunks.ts";

/** How often the clock is read while a chunk is awaited. */
const BEAT_MS = 5;
/** A longer gap between two readings means that the thread was busy. Windows ticks every 16 ms. */
const MAX_IDLE_GAP_MS = 20;

/** What all tarballs together have taken of this thread. */
let workedMs = 0;

/** A time that stands still while any tarball is worked on. */
const freeTime = () => performance.now() - workedMs;

/**
 * Counts against a tarball the work on it, and the waits for its sender in which the thread was free to receive.
 * Ends a wait when that time is up or the signal aborts.
 */
export class Watch {
  readonly #signal: AbortSignal | undefined;
  readonly #timeoutMs: number;
  readonly #beat: ReturnType<typeof setInterval> | undefined;
  #spentMs = 0;
  #waitingSince: number | undefined;
  #wake: (chunk?: undefined) => void = () => {};
  readonly #onAbort = () => this.#wake();

  constructor(signal: AbortSignal | undefined, timeoutMs: number) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
    signal?.addEventListener("abort", this.#onAbort);
    const onBeat = () => {
      this.#countWait();
      if (this.#spentMs > timeoutMs) this.#wake();
    };
    this.#beat = Number.isFinite(timeoutMs) ? setInterval(onBeat, BEAT_MS) : undefined;
  }

  #countWait(): void {
    if (this.#waitingSince === undefined) return;
    const gap = freeTime() - this.#waitingSince;
    this.#waitingSince += gap;
    // Never nothing, or a sender could stall for as long as the thread stays busy.
    this.#spentMs += gap > MAX_IDLE_GAP_MS ? BEAT_MS : gap;
  }

  check(): void {
    this.#signal?.throwIfAborted();
    if (this.#spentMs > this.#timeoutMs) call((api) => api.timedOut(this.#timeoutMs));
  }

  count<T>(work: () => T): T {
    const started = performance.now();
    const result = work();
    const elapsed = performance.now() - started;
    this.#spentMs += elapsed;
    workedMs += elapsed;
    return result;
  }

  // Not `Promise.race` with one long-lived promise, which would keep every chunk alive.
  async next(chunks: Chunks): Promise<Uint8Array | undefined> {
    this.check();
    const chunk = await new Promise<Uint8Array | undefined>((resolve, reject) => {
      // Not a closure: V8 puts one that is assigned to a field in the old heap, from where it would hold its chunk.
      this.#wake = resolve;
      this.count(chunks.next).then(resolve, reject);
      this.#waitingSince = freeTime();
    });
    this.#countWait();
    this.#waitingSince = undefined;
    this.check();
    return chunk;
  }

  stop(): void {
    clearInterval(this.#beat);
    this.#signal?.removeEventListener("abort", this.#onAbort);
  }
}
