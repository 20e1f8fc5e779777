// Writing without harm: never inside the source, never over something else, never half a result.

import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UsageError } from "./command.ts";

/** Where `path` would be, links resolved, even if it does not exist yet. */
function eventualPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(eventualPath(dirname(path)), basename(path));
}

export function requireOutside(source: string, out: string): void {
  // Unlike `realpathSync`, this names a missing source as it was given.
  statSync(source);
  if (join(eventualPath(resolve(out)), sep).startsWith(join(realpathSync(source), sep))) {
    throw new UsageError(`--out ${out} is inside ${source}, which would change the source`);
  }
}

/** Gives `write` a scratch path on the file system of `folder`, from which it can move its result into place. */
export function staged(folder: string, write: (scratch: string) => void): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  mkdirSync(folder, { recursive: true });
  const scratch = mkdtempSync(join(folder, ".renox-artifact-"));
  try {
    write(join(scratch, "result"));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
