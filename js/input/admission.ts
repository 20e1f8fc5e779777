// What the engine decides from names and sizes, before a byte is read.

import { call } from "../engine/engine.ts";
import type { Source } from "./source.ts";

/** Which files' bytes outlive the reading: those that the rules read, up to which depth, or all. */
export type Keep = "shallow" | "deep" | "preflight" | "all";

export function retained(source: Source, keep: Keep): Uint8Array | undefined {
  return keep === "all" ? undefined : call((api) => api.retained(source, keep === "deep", keep === "preflight"));
}

export function admit(source: Source): Source {
  call((api) => api.admit(source, source.paths.length, source.totalBytes));
  return source;
}
