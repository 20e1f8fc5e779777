// Worker threads, each lent to one call at a time.
//
// Piscina and Tinypool start their threads from files of their own, which no bundle or compiled Bun binary carries.

import { Worker } from "node:worker_threads";
import { EngineError } from "../errors.ts";
import type { Answer } from "./answers.ts";
import type { Job, SentJob } from "./jobs.ts";

/** The bundle of worker.ts. As text, it goes wherever a user's bundler takes this module. */
declare const WORKER_SCRIPT: string;

/** Like `new Promise`, but rejects when the signal aborts, and then calls `onAbort`. */
function abortable<T>(signal: AbortSignal, onAbort: () => void, start: (resolve: (value: T) => void) => void) {
  signal.throwIfAborted();
  let abort = () => {};
  return new Promise<T>((resolve, reject) => {
    abort = () => {
      onAbort();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    start(resolve);
  }).finally(() => signal.removeEventListener("abort", abort));
}

class Thread {
  // Without the process's flags or its NODE_OPTIONS, which could preload the server's own code here.
  readonly #worker = new Worker(WORKER_SCRIPT, { eval: true, execArgv: [], env: {} });
  #onAnswer: (answer: Answer) => void = () => {};
  readonly #abortFlag = new Int32Array(new SharedArrayBuffer(4));
  #isAlive = true;
  /** Settles too for a thread that ends before it has started. */
  readonly started: Promise<unknown>;
  readonly ended: Promise<unknown>;

  constructor() {
    const die = (cause: string) => {
      this.#isAlive = false;
      this.#onAnswer({ failure: `The pool's thread stopped before it had a result: ${cause}` });
    };
    this.#worker.on("message", (answer: Answer) => this.#onAnswer(answer));
    this.#worker.on("messageerror", (error) => this.#onAnswer({ failure: String(error) }));
    this.#worker.on("error", (error) => die(String(error)));
    this.#worker.on("exit", (code) => die(`exit code ${code}`));
    this.ended = new Promise((resolve) => this.#worker.once("exit", resolve));
    this.started = Promise.race([this.ended, new Promise((resolve) => this.#worker.once("online", resolve))]);
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  /** The signal ends the thread. */
  async run(job: Job, signal: AbortSignal): Promise<Answer> {
    if (!this.#isAlive) throw new EngineError("The pool's thread stopped before it was given its work.");
    this.#worker.ref();
    return abortable(
      signal,
      () => this.end(),
      (resolve) => {
        this.#onAnswer = resolve;
        this.#worker.postMessage(
          { ...job, abortFlag: this.#abortFlag } satisfies SentJob,
          job.inputs.map(({ bytes }) => bytes.buffer),
        );
      },
    );
  }

  /** Lets the process end, and the last answer be collected. */
  rest(): void {
    this.#onAnswer = () => {};
    this.#worker.unref();
  }

  end(): Promise<unknown> {
    this.#isAlive = false;
    // Bun ends a thread only once its wasm code has returned. The meter of preflight.wasm sees this flag, and traps.
    Atomics.store(this.#abortFlag, 0, 1);
    this.#worker.ref();
    this.#worker.terminate();
    return this.ended;
  }
}

/** Starts threads as they are needed, up to a number, and lends them in the order of asking. */
export class Threads {
  readonly #all = new Set<Thread>();
  readonly #idle: Thread[] = [];
  readonly #waiting = new Set<() => void>();
  #vacancies: number;
  /** How many more stopped threads may be replaced before they have exited. */
  #spares: number;

  constructor(count: number) {
    this.#vacancies = count;
    this.#spares = count;
  }

  async borrow<T>(signal: AbortSignal, use: (thread: Thread) => Promise<T>): Promise<T> {
    await this.#occupy(signal);
    let thread: Thread | undefined;
    try {
      thread = this.#take();
      return await use(thread);
    } finally {
      if (thread?.isAlive === false) this.#replace(thread);
      else this.#vacate(thread);
    }
  }

  close(): Promise<unknown> {
    return Promise.all(Array.from(this.#all, (thread) => thread.end()));
  }

  #occupy(signal: AbortSignal): Promise<void> {
    let admit = () => {};
    return abortable(
      signal,
      // One that was admitted already has its promise resolved, and gives the place back like any other.
      () => this.#waiting.delete(admit),
      (resolve) => {
        admit = resolve;
        this.#waiting.add(admit);
        this.#admitNext();
      },
    );
  }

  /**
   * Under Bun a stopped thread keeps running until the contract's rules end, since they have no meter. It is replaced
   * at once all the same, unless so many stopped threads are still running that they would crowd out the others.
   */
  #replace(stopped: Thread): void {
    if (this.#spares === 0) {
      stopped.ended.then(() => this.#vacate());
      return;
    }
    this.#spares--;
    stopped.ended.then(() => this.#spares++);
    this.#vacate();
  }

  #vacate(thread?: Thread): void {
    thread?.rest();
    if (thread) this.#idle.push(thread);
    this.#vacancies++;
    this.#admitNext();
  }

  #admitNext(): void {
    const [admit] = this.#waiting;
    if (!admit || this.#vacancies === 0) return;
    this.#vacancies--;
    this.#waiting.delete(admit);
    admit();
  }

  #take(): Thread {
    for (let idle = this.#idle.pop(); idle; idle = this.#idle.pop()) if (idle.isAlive) return idle;
    const thread = new Thread();
    this.#all.add(thread);
    thread.ended.then(() => this.#all.delete(thread));
    return thread;
  }
}
