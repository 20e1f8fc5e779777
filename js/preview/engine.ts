import type { Progress } from "../index.ts";
import { UNSERVED } from "./format.ts";
import { type Call, type Calls, type FromWorker, type Role, type ToWorker, UnreadableError } from "./protocol.ts";
import type { FolderFile, PreviewSource } from "./source.ts";
import { Turns } from "./turns.ts";

const NO_WORKER = `worker.js could not be fetched: ${UNSERVED}`;
const FORBIDDEN_WORKER = "the page's Content Security Policy forbids worker.js; it needs worker-src 'self'";

const ROLES = ["next", "active"] as const;

type Sources = Partial<Record<Role, PreviewSource | null>>;

interface Waiting {
  resolve: (answer: unknown) => void;
  reject: (reason: unknown) => void;
  onProgress: ((progress: Progress) => void) | undefined;
}

const cancelled = () => new DOMException("the work was cancelled", "AbortError");

/** Sending a view would copy the whole buffer behind it. */
function ownBytes([path, contents]: FolderFile): FolderFile {
  return [path, contents instanceof Uint8Array ? new Uint8Array(contents) : contents];
}

/** The engine, in a worker that starts with the first call. */
export class Engine {
  #worker: Worker | undefined;
  #listening: AbortController | undefined;
  #held: Partial<Record<Role, { source: PreviewSource; sent: Promise<void> }>> = {};
  #waiting = new Map<number, Waiting>();
  #tickets = 0;

  async call<Name extends keyof Calls>(
    call: Call & { name: Name },
    sources: Sources,
    { signal, onProgress }: { signal?: AbortSignal; onProgress?: Waiting["onProgress"] } = {},
  ): Promise<Calls[Name]["answer"]> {
    signal?.throwIfAborted();
    const ticket = ++this.#tickets;
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const stop = () => this.stop();
    signal?.addEventListener("abort", stop);
    try {
      const answer = await new Promise((resolve, reject) => {
        this.#waiting.set(ticket, { resolve, reject, onProgress });
        Promise.all(ROLES.map((role) => this.#hand(worker, role, sources[role])))
          .then(() => worker.postMessage({ ticket, call } satisfies ToWorker))
          .catch(reject);
      });
      return answer as Calls[Name]["answer"];
    } finally {
      signal?.removeEventListener("abort", stop);
      this.#waiting.delete(ticket);
    }
  }

  /** Ends the worker, which is the only way to interrupt WebAssembly, and frees its memory. A later call starts anew. */
  stop(reason: Error = cancelled()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#listening?.abort();
    this.#held = {};
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /** Gives the worker a source, unless it has that one already. */
  #hand(worker: Worker, role: Role, source: Sources[Role]): Promise<void> | undefined {
    if (!source) return undefined;
    if (this.#held[role]?.source !== source) this.#held[role] = { source, sent: this.#send(worker, role, source) };
    return this.#held[role].sent;
  }

  async #send(worker: Worker, role: Role, source: PreviewSource): Promise<void> {
    const post = (message: ToWorker) => worker.postMessage(message);
    if ("tarball" in source) return post({ role, source });
    post({ role, source: { name: source.name, files: [] } });
    for await (const handful of new Turns().handfuls([...source.files])) {
      if (worker !== this.#worker || source !== this.#held[role]?.source) throw cancelled();
      post({ role, files: handful.map(ownBytes) });
    }
  }

  #start(): Worker {
    // Bundlers find the worker by this exact form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const fail = (error: Error) => worker === this.#worker && this.stop(error);
    // A worker that does not start gives no reason, but the document hears of one that its policy forbids.
    let reason = NO_WORKER;
    const onViolation = ({ effectiveDirective, disposition }: SecurityPolicyViolationEvent) => {
      if (effectiveDirective === "worker-src" && disposition === "enforce") reason = FORBIDDEN_WORKER;
    };
    this.#listening = new AbortController();
    document.addEventListener("securitypolicyviolation", onViolation, { signal: this.#listening.signal });
    worker.addEventListener("error", (event) => fail(new Error(event.message || reason)));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
      const waiting = this.#waiting.get(data.ticket);
      if ("progress" in data) waiting?.onProgress?.(data.progress);
      else if ("answer" in data) waiting?.resolve(data.answer);
      // The worker may now hold a failed read or half an engine, so the next attempt gets a new one.
      else fail("unreadable" in data ? new UnreadableError(data.unreadable) : new Error(data.failure));
    });
    return worker;
  }
}
