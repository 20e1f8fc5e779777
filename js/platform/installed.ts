// The wasm files where npm has installed them.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { WasmName } from "./platform.ts";
import { readFile } from "./server.ts";

export function readInstalled(name: WasmName, url: URL): Uint8Array<ArrayBuffer> {
  // Next.js's webpack makes `url` a browser's, even for the server, but keeps the installed module's own URL.
  return readFile(url.protocol === "file:" ? url : join(fileURLToPath(import.meta.url), "../..", `${name}.wasm`));
}
