// What the CommonJS bundles cannot take for granted: `import.meta.url`, and the globals that Jest's jsdom hides.

import { pathToFileURL } from "node:url";

export { TextDecoder, TextEncoder } from "node:util";

export const importMetaUrl = pathToFileURL(__filename).href;
