import { readInstalled } from "../installed.ts";
import type { Finder } from "../platform.ts";
import { finder as byUrl } from "./browser.ts";

export const finder: Finder = { loadSync: (name) => new WebAssembly.Module(readInstalled(name, byUrl.locate())) };
