import { compileFile } from "../node.ts";
import type { Finder } from "../platform.ts";
import { finder as byUrl } from "./browser.ts";

export const finder: Finder = { loadSync: (name) => compileFile(name, byUrl.locate()) };
