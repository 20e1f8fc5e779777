import { aBoolean, checkOptions, type Expectation } from "./arguments.ts";
import { load, setSource } from "./engine/modules.ts";
import type { InitOptions } from "./types.ts";

const WASM: Expectation = [
  "a URL, a Response, bytes or a WebAssembly.Module",
  (value) =>
    typeof value === "string" ||
    ArrayBuffer.isView(value) ||
    [URL, Response, Promise, ArrayBuffer, WebAssembly.Module].some((type) => value instanceof type),
];

/**
 * Loads the engine. Node and Bun do not need it, nor do the async calls; a browser's sync calls do.
 *
 * Calling it again is harmless: a module that is loaded stays.
 */
export async function init(options?: InitOptions): Promise<void> {
  const { cedar, wasm, cedarWasm, preflightWasm } = checkOptions(options, {
    cedar: aBoolean,
    wasm: WASM,
    cedarWasm: WASM,
    preflightWasm: WASM,
  });
  setSource("engine", wasm);
  setSource("cedar", cedarWasm);
  setSource("preflight", preflightWasm);
  await Promise.all([load("engine"), cedar && load("cedar")]);
}
