// The files of a build folder as `seal` would leave them, in memory.

import { statSync } from "node:fs";
import { RejectedError } from "../errors.ts";
import type { Source } from "../input/source.ts";
import { readWhole } from "../node/paths.ts";
import { type Sealed, sealSource, toSealRequest } from "../seal.ts";
import type { Options } from "../types.ts";
import type { Arguments } from "./command.ts";
import { STDIN } from "./flags.ts";
import { withProgress } from "./progress.ts";

/** A tarball is uploaded as it is, so `--unsealed` does not excuse its indexes. */
export function isBuildFolder(path: string, args: Arguments): boolean {
  return args.has("unsealed") && path !== STDIN && statSync(path).isDirectory();
}

/** Unlike a file map, a source knows of the folder's links and special files. */
export const readBuild = (path: string) => withProgress((onProgress) => readWhole(path, { onProgress }));

export function sealBuild(source: Source, options: Options, args: Arguments): Sealed {
  return sealSource(source, toSealRequest({ ...options, recordExports: args.has("record-exports") }));
}

/**
 * For a caller who judges the files itself. Sealing gives none for an invalid tree, so it is asked for the fewest
 * checks; if even those fail, the rejection has all that `options` ask for.
 */
export async function readUnsealed(path: string, options: Options, args: Arguments): Promise<Sealed["files"]> {
  const source = await readBuild(path);
  try {
    return sealBuild(source, { contract: options.contract, deep: false }, args).files;
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    return sealBuild(source, options, args).files;
  }
}
