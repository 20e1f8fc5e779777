// "@renox/artifact/pool": the costly calls on worker threads, for a server under Node or Bun.

export { QueueFullError } from "./errors.ts";
export { createPool, type Pool, type PoolOptions } from "./pool/create.ts";
