// A build folder as `seal` would leave it, in memory.

import { statSync } from "node:fs";
import { RejectedError } from "../errors.ts";
import { readWhole } from "../node/paths.ts";
import { toRequest } from "../options.ts";
import { type Sealed, sealSource } from "../transport.ts";
import type { Options } from "../types.ts";
import type { Arguments } from "./command.ts";
import { STDIN } from "./flags.ts";
import { withProgress } from "./progress.ts";

/** A tarball is uploaded as it is, so `--unsealed` does not excuse its indexes. */
export function isBuildFolder(path: string, args: Arguments): boolean {
  return args.has("unsealed") && path !== STDIN && statSync(path).isDirectory();
}

const read = (path: string) => withProgress((onProgress) => readWhole(path, { onProgress }));

/** Unlike `seal` on a file map, it knows of the folder's links and special files. */
export async function sealPath(path: string, options: Options): Promise<Sealed> {
  return sealSource(await read(path), toRequest(options));
}

/**
 * For a caller who judges the files itself. Sealing gives none for an invalid tree, so it is asked for the fewest
 * checks; if even those fail, the rejection has all that `options` ask for.
 */
export async function readUnsealed(path: string, options: Options): Promise<Sealed["files"]> {
  const source = await read(path);
  try {
    return sealSource(source, toRequest({ contract: options.contract, deep: false })).files;
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    return sealSource(source, toRequest(options)).files;
  }
}
