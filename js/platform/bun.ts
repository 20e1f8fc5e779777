// A file import is the one form that `bun build --compile` carries into the binary.

import crypto from "node:crypto";
import { resolve } from "node:path";
import cedar from "../cedar.wasm" with { type: "file" };
import engine from "../engine.wasm" with { type: "file" };
import type { Platform } from "./platform.ts";
import { readFile, serverPlatform } from "./server.ts";

/** In a bundle the path is relative to the bundle, not to the working directory. */
export function compileFile(imported: unknown): WebAssembly.Module {
  return new WebAssembly.Module(readFile(resolve(import.meta.dirname, String(imported))));
}

export const platform: Platform = {
  ...serverPlatform(() => crypto),
  loadSync: (name) => compileFile(name === "engine" ? engine : cedar),
};
