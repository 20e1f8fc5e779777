// A file import is the one form that `bun build --compile` carries into the binary.

import { resolve } from "node:path";
import cedar from "../cedar.wasm" with { type: "file" };
import engine from "../engine.wasm" with { type: "file" };
import type { Platform } from "./platform.ts";
import { server } from "./server.ts";

export const platform: Platform = {
  ...server,
  loadSync(name) {
    // In a bundle the path is relative to the bundle, not to the working directory.
    const path = resolve(import.meta.dirname, String(name === "engine" ? engine : cedar));
    return new WebAssembly.Module(server.readFile(path));
  },
};
