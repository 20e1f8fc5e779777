// Workers refuse to compile bytes, but an imported wasm file is a compiled module.

import cedar from "../cedar.wasm";
import engine from "../engine.wasm";
import type { Platform } from "./platform.ts";

export const platform: Platform = {
  loadSync: (name) => (name === "engine" ? engine : cedar),
};
