// A small check spends most of its time starting, so the runtime is told what is coming.

import { setFlagsFromString } from "node:v8";

/** The newest V8 on which the flags were seen to exist. One that lacks a flag prints an error. */
const LAST_KNOWN_V8 = 13;

export function tuneForShortRun(): void {
  if (process.versions.bun || Number.parseInt(process.versions.v8, 10) > LAST_KNOWN_V8) return;
  // V8 optimises a large wasm function after a few calls. Node then waits at exit for that to finish, which takes
  // longer than a small check does. Work that lasts is still optimised.
  setFlagsFromString("--wasm-tiering-budget=500000000");
  // Most functions are never called, and the others are validated as they are compiled.
  setFlagsFromString("--wasm-lazy-validation");
}
