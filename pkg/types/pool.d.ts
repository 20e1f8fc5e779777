export { QueueFullError } from "./errors.js";
export { createPool, type Pool, type PoolOptions } from "./pool/create.js";
