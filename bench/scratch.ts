// Workloads on disk, for what runs in another process.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { FileMap } from "./workloads.ts";

export const scratch = mkdtempSync(join(tmpdir(), "renox-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function writeFile(name: string, content: string | Uint8Array): string {
  const file = join(scratch, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

export function writeFolder(name: string, files: FileMap): string {
  for (const [path, bytes] of files) writeFile(join(name, path), bytes);
  return join(scratch, name);
}
