import { availableParallelism } from "node:os";
import { aWholeNumber, checkOptions, type Expectation } from "../arguments.ts";
import { DIFF_OPTIONS, type diff, readSides } from "../diff.ts";
import { keepFor, read } from "../input/read.ts";
import { OPEN_OPTIONS, toValidateRequest, VALIDATE_OPTIONS } from "../options.ts";
import type { preflight } from "../preflight.ts";
import { PREFLIGHT_OPTIONS, preflightSource, toPreflightRequest } from "../preflight-source.ts";
import type { ReadOptions } from "../types.ts";
import { type open, openWith, type validate, validateSource } from "../validate.ts";
import { Calls, MAX_TIMER_MS } from "./calls.ts";
import { Task } from "./task.ts";
import { Threads } from "./threads.ts";

export interface PoolOptions {
  /** How many calls run at once. The default is the number of cores, up to 4. */
  threads?: number | undefined;
  /** How many more may be read or wait meanwhile. A further call rejects with `QueueFullError`. The default is 256. */
  maxQueue?: number | undefined;
  /** Stops a call, with a `TimeoutError`, this many milliseconds after it was made. By default there is no limit. */
  deadlineMs?: number | undefined;
}

/** The package's calls, with the same inputs, options, results and errors, but without holding the caller's thread. */
export interface Pool {
  validate: typeof validate;
  preflight: typeof preflight;
  diff: typeof diff;
  open: typeof open;
  /** Refuses further calls, waits for those that are open, and ends the threads. */
  close(): Promise<void>;
}

const POOL_OPTIONS: Record<keyof PoolOptions, Expectation> = {
  threads: aWholeNumber(1, 1024),
  maxQueue: aWholeNumber(0, 2 ** 32 - 1),
  deadlineMs: aWholeNumber(1, MAX_TIMER_MS),
};

/** Threads start when they are first needed, and keep the process alive only while they work. */
export function createPool(poolOptions?: PoolOptions): Pool {
  const settings = checkOptions(poolOptions, POOL_OPTIONS);
  const { threads: count = Math.min(availableParallelism(), 4), maxQueue = 256, deadlineMs } = settings;
  const threads = new Threads(count);
  const calls = new Calls(count + maxQueue, deadlineMs);

  function accept<T, O extends ReadOptions>(
    options: O | undefined,
    known: Record<keyof O, Expectation>,
    work: (task: Task) => Promise<T>,
  ): Promise<T> {
    const checked = checkOptions(options, known);
    return calls.run(checked.signal, (stop) => work(new Task(threads, stop, checked, Object.keys(known))));
  }

  return {
    validate: async (input, options) =>
      accept(options, VALIDATE_OPTIONS, (task) => {
        const request = toValidateRequest(options);
        const reading = read(input, request, keepFor(request), task.reading);
        return task.report("validate", reading, () => validateSource(reading, request));
      }),

    preflight: async (input, options) =>
      accept(options, PREFLIGHT_OPTIONS, (task) => {
        const request = toPreflightRequest(options, task.reading);
        const reading = read(input, request, "preflight", task.reading);
        return task.report("preflight", reading, () => preflightSource(reading, request), request);
      }),

    diff: async (active, next, options) =>
      accept(options, DIFF_OPTIONS, async (task) => task.perform("diff", await readSides(active, next, task.reading))),

    open: async (input, options) =>
      accept(options, OPEN_OPTIONS, (task) =>
        openWith(options, (request, keep) => read(input, request, keep, task.reading)),
      ),

    async close() {
      await calls.drain();
      await threads.close();
    },
  };
}
