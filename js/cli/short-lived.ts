import { setFlagsFromString } from "node:v8";

/** The newest V8 on which the flag was seen to exist. One that lacks it prints an error. */
const LAST_KNOWN_V8 = 13;

/**
 * V8 optimises a large wasm function after a few calls. Node then waits at exit for that to finish, which takes
 * longer than a small check does. Work that lasts is still optimised.
 */
export function tuneForShortRun(): void {
  if (process.versions.bun || Number.parseInt(process.versions.v8, 10) > LAST_KNOWN_V8) return;
  setFlagsFromString("--wasm-tiering-budget=500000000");
}
