import crypto from "node:crypto";
import { readInstalled } from "./installed.ts";
import { locate } from "./locate.ts";
import type { Platform } from "./platform.ts";
import { serverPlatform } from "./server.ts";

export const platform: Platform = {
  ...serverPlatform(() => crypto),
  loadSync: (name) => new WebAssembly.Module(readInstalled(name, locate(name))),
};
