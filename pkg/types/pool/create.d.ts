import { type diff } from "../diff.js";
import type { preflight } from "../preflight.js";
import { type open, type validate } from "../validate.js";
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
/** Threads start when they are first needed, and keep the process alive only while they work. */
export declare function createPool(poolOptions?: PoolOptions): Pool;
