// Where preflight.wasm is, apart from the other two so that only the entry that needs it names the file to a bundler.
// The bundler resolves "#preflight-wasm" to one of the files of this folder.

import type { Finder } from "../platform.ts";

export const finder = { locate: () => new URL("../preflight.wasm", import.meta.url) } satisfies Finder;
