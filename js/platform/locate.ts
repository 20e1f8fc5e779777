import type { WasmName } from "./platform.ts";

/** Bundlers look for exactly this form, so the two URLs are spelt out. Each bundle is one folder below the wasm. */
export function locate(name: WasmName): URL {
  return name === "engine" ? new URL("../engine.wasm", import.meta.url) : new URL("../cedar.wasm", import.meta.url);
}
