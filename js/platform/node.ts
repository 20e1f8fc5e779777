import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { locate } from "./locate.ts";
import type { Platform, WasmName } from "./platform.ts";
import { server } from "./server.ts";

export function compileFile(name: WasmName, url: URL): WebAssembly.Module {
  // Next.js's webpack makes `url` a browser's, even for the server, but keeps the installed module's own URL.
  const file = url.protocol === "file:" ? url : join(fileURLToPath(import.meta.url), "../..", `${name}.wasm`);
  return new WebAssembly.Module(server.readFile(file));
}

export const platform: Platform = { ...server, loadSync: (name) => compileFile(name, locate(name)) };
