import { compileFile } from "../bun.ts";
import type { Finder } from "../platform.ts";
import preflight from "../preflight.wasm" with { type: "file" };

export const finder: Finder = { loadSync: () => compileFile(preflight) };
