// Where a result may be written: never inside the source.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, normalize, sep } from "node:path";
import { UsageError } from "./command.ts";
import { STDIN } from "./flags.ts";

/** Where `path` would be, even if it does not exist yet. Only the native call follows a link before a `..`. */
function eventualPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const inParent = join(eventualPath(dirname(path)), basename(path));
  // A `..` may have led out of the missing folders again.
  return existsSync(inParent) ? realpathSync.native(inParent) : inParent;
}

/**
 * Refuses to write inside `source`. Gives the path to write to: `out` itself, unless a `..` in it would lead the file
 * system elsewhere than it leads `join`.
 */
export function destination(source: string, out: string): string {
  if (source === STDIN) throw new UsageError("this command does not read standard input; name a folder or a tarball");
  // Unlike `realpathSync`, this names a missing source as it was given.
  statSync(source);
  const eventual = eventualPath(out);
  if (join(eventual, sep).startsWith(join(realpathSync.native(source), sep))) {
    throw new UsageError(`--out ${out} is inside ${source}, which would change the source`);
  }
  return eventualPath(normalize(out)) === eventual ? normalize(out) : eventual;
}
