// The command's one bundle runs under Node and Bun. It is CommonJS, so it can load a module only if it needs it.

import { readInstalled } from "./installed.ts";
import { locate } from "./locate.ts";
import type { Platform } from "./platform.ts";
import { serverPlatform } from "./server.ts";

export const platform: Platform = {
  ...serverPlatform(() => require("node:crypto")),
  loadSync: (name) => new WebAssembly.Module(readInstalled(name, locate(name))),
};
