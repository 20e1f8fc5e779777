// Writes a generated file.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../run.ts";

export const notice = (source: string) => `Generated from ${source}. Edit that, then run \`npm run generate\`.`;

export function writeFormatted(path: string, text: string): void {
  writeFileSync(join(root, path), text);
  run("biome", ["format", "--write", path]);
}
