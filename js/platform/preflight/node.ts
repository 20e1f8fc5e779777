import type { Finder } from "../platform.ts";
import { server } from "../server.ts";
import { finder as byUrl } from "./browser.ts";

export const finder: Finder = { loadSync: () => new WebAssembly.Module(server.readFile(byUrl.locate())) };
