import type { Finder } from "../platform.ts";
import preflight from "../preflight.wasm";

export const finder: Finder = { loadSync: () => preflight };
