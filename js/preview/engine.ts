import type { Progress } from "../index.ts";
import type { Call, Calls, FromWorker, Role, ToWorker } from "./protocol.ts";
import type { PreviewSource } from "./source.ts";

const NO_WORKER =
  "the preview's worker did not start; worker.js must be served from this page's origin, and its Content Security Policy must allow that";

type Sources = Partial<Record<Role, PreviewSource>>;

interface Waiting {
  resolve: (answer: unknown) => void;
  reject: (reason: unknown) => void;
  onProgress: ((progress: Progress) => void) | undefined;
}

/** The engine, in a worker that starts with the first call. */
export class Engine {
  #worker: Worker | undefined;
  #held: Sources = {};
  #waiting = new Map<number, Waiting>();
  #tickets = 0;

  async call<Name extends keyof Calls>(
    call: Call & { name: Name },
    sources: Sources,
    { signal, onProgress }: { signal?: AbortSignal; onProgress?: Waiting["onProgress"] } = {},
  ): Promise<Calls[Name]["answer"]> {
    signal?.throwIfAborted();
    const ticket = ++this.#tickets;
    const news = Object.entries(sources).filter(([role, source]) => this.#held[role as Role] !== source);
    this.#worker ??= this.#start();
    this.#worker.postMessage({ ticket, call, sources: Object.fromEntries(news) } satisfies ToWorker);
    Object.assign(this.#held, sources);

    const stop = () => this.stop();
    signal?.addEventListener("abort", stop);
    try {
      const answer = await new Promise((resolve, reject) => this.#waiting.set(ticket, { resolve, reject, onProgress }));
      return answer as Calls[Name]["answer"];
    } finally {
      signal?.removeEventListener("abort", stop);
      this.#waiting.delete(ticket);
    }
  }

  /** Ends the worker, which is the only way to interrupt WebAssembly, and frees its memory. A later call starts anew. */
  stop(reason: Error = new DOMException("the work was cancelled", "AbortError")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#held = {};
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    // Bundlers find the worker by this exact form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const fail = (message: string) => worker === this.#worker && this.stop(new Error(message));
    worker.addEventListener("error", (event) => fail(event.message || NO_WORKER));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
      const waiting = this.#waiting.get(data.ticket);
      if ("progress" in data) waiting?.onProgress?.(data.progress);
      else if ("answer" in data) waiting?.resolve(data.answer);
      // The worker may now hold a failed read or half an engine, so the next attempt gets a new one.
      else fail(data.failure);
    });
    return worker;
  }
}
