// Writes the declarations that the public entries reach, once as ES modules and once for `require`.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, run } from "./run.ts";

const EMITTED = "target/declarations";
const ENTRIES = ["index", "node", "pool", "preflight", "preview/index", "preview/react"];
const RELATIVE_IMPORT = /"(\.\.?\/[^"]+)\.ts"/g;

function copyReachable(entries: string[], destination: string): void {
  const reached = new Set(entries);
  for (const name of reached) {
    const text = readFileSync(join(root, EMITTED, `${name}.d.ts`), "utf8");
    for (const [, imported = ""] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(dirname(name), imported));
    const file = join(root, destination, `${name}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text.replaceAll(RELATIVE_IMPORT, '"$1.js"'));
  }
}

export function bundleTypes(): void {
  rmSync(join(root, EMITTED), { recursive: true, force: true });
  run("tsc", ["--project", "scripts/tsconfig.declarations.json"]);
  copyReachable(ENTRIES, "pkg/types");
  copyReachable(ENTRIES, "pkg/cjs");
}
