// Feeds a tarball to the engine's reader, under the caller's signal and T8's clock.

import { call, streams } from "../engine/engine.ts";
import type { Request } from "../options.ts";
import type { ReadOptions } from "../types.ts";
import type { Keep } from "./admission.ts";
import type { Chunks } from "./chunks.ts";
import { Pace } from "./pace.ts";
import { type Origin, Source } from "./source.ts";

/** Bounds what one push copies into wasm, and inflates to. */
const SLICE_BYTES = 128 * 1024;
/** A timer past this fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Ends a wait for the next chunk when the signal aborts or the time is up. */
class Watch {
  readonly #signal: AbortSignal | undefined;
  readonly #timeoutMs: number;
  readonly #started = performance.now();
  readonly #timer: ReturnType<typeof setTimeout> | undefined;
  #isLate = false;
  #wake: (chunk?: undefined) => void = () => {};
  readonly #onAbort = () => this.#wake();

  constructor(signal: AbortSignal | undefined, timeoutMs: number) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
    signal?.addEventListener("abort", this.#onAbort);
    const onTimeout = () => {
      this.#isLate = true;
      this.#wake();
    };
    this.#timer = timeoutMs <= MAX_TIMER_MS ? setTimeout(onTimeout, timeoutMs) : undefined;
  }

  check(): void {
    this.#signal?.throwIfAborted();
    if (this.#isLate || performance.now() - this.#started > this.#timeoutMs)
      call((api) => api.timedOut(this.#timeoutMs));
  }

  // Not `Promise.race` with one long-lived promise, which would keep every chunk alive.
  async next(chunks: Chunks): Promise<Uint8Array | undefined> {
    this.check();
    const chunk = await new Promise<Uint8Array | undefined>((resolve, reject) => {
      // Not a closure: V8 puts one that is assigned to a field in the old heap, from where it would hold its chunk.
      this.#wake = resolve;
      chunks.next().then(resolve, reject);
    });
    this.check();
    return chunk;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.#onAbort);
  }
}

export async function readTarball(chunks: Chunks, request: Request, keep: Keep, options: ReadOptions): Promise<Source> {
  const stageTimeoutMs = call((api) => api.checkRequest(request));
  const [instance, stream] = streams.call(
    (api, instance) => [instance, new api.TarStream(request, keep === "all")] as const,
  );
  instance.openStreams++;
  const watch = new Watch(options.signal, options.timeoutMs ?? stageTimeoutMs ?? Number.POSITIVE_INFINITY);
  const pace = new Pace(options, chunks.totalBytes);
  const contents: (Uint8Array | undefined)[] = [];
  let isOpen = true;
  try {
    for (let chunk = await watch.next(chunks); chunk; chunk = await watch.next(chunks)) {
      let offset = 0;
      do {
        const slice = chunk.subarray(offset, offset + SLICE_BYTES);
        const completed: (Uint8Array | undefined)[] = instance.call(() => stream.push(slice));
        contents.push(...completed);
        offset += SLICE_BYTES;
        await pace.advance(slice.length, completed.length);
        watch.check();
      } while (offset < chunk.length);
    }
    isOpen = false;
    const [listed, digests] = instance.call(() => stream.finish()) as [string, Uint8Array];
    const [paths, sizes, origin]: [string[], number[], Origin] = JSON.parse(listed);
    return Object.assign(new Source(paths, sizes, contents, origin), { digests });
  } finally {
    watch.stop();
    if (isOpen) instance.release(stream);
    instance.openStreams--;
    streams.retireIfUnfit();
  }
}
