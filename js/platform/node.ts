import { locate } from "./locate.ts";
import type { Platform } from "./platform.ts";
import { server } from "./server.ts";

export const platform: Platform = {
  ...server,
  loadSync: (name) => new WebAssembly.Module(server.readFile(locate(name))),
};
