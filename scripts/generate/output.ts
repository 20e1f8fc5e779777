// Writes a generated file.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { capture, root } from "../run.ts";

export const notice = (source: string) => `Generated from ${source}; never edit it, but run \`npm run generate\`.`;

export function write(path: string, text: string): void {
  writeFileSync(join(root, path), text);
}

export function writeFormatted(path: string, text: string): void {
  write(path, capture("biome", ["format", `--stdin-file-path=${path}`], text));
}

/** The libraries give even a one-line comment three lines. */
export function writeTypeScript(path: string, text: string): void {
  writeFormatted(path, text.replaceAll(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */"));
}
