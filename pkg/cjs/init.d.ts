import type { InitOptions } from "./types.js";
/**
 * Loads the engine. Node and Bun do not need it, nor do the async calls; a browser's sync calls do.
 *
 * Calling it again is harmless: a module that is loaded stays.
 */
export declare function init(options?: InitOptions): Promise<void>;
