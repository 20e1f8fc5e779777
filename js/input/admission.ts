// What the engine decides from names and sizes, before a byte is read.

import { call } from "../engine/engine.ts";
import type { Source } from "./source.ts";

/** Which files' bytes outlive the reading. It is `Keep` in src/input/retention.rs. */
export type Keep = "shallow" | "deep" | "preflight" | "all";

/** For each file, 1 if its bytes are to be kept. */
export function retained(source: Source, keep: Keep): Uint8Array {
  return call((api) => api.retained(source, keep));
}

export function admit(source: Source): Source {
  call((api) => api.admit(source, source.paths.length, source.totalBytes));
  return source;
}
