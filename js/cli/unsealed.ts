// A build folder as `seal` would leave it, in memory.

import { statSync } from "node:fs";
import { RejectedError } from "../errors.ts";
import type { Source } from "../input/source.ts";
import { readWhole } from "../node/paths.ts";
import { type Sealed, sealSource, toSealRequest } from "../transport.ts";
import type { Options } from "../types.ts";
import type { Arguments } from "./command.ts";
import { STDIN } from "./flags.ts";
import { withProgress } from "./progress.ts";

/** A tarball is uploaded as it is, so `--unsealed` does not excuse its indexes. */
export function isBuildFolder(path: string, args: Arguments): boolean {
  return args.has("unsealed") && path !== STDIN && statSync(path).isDirectory();
}

const read = (path: string) => withProgress((onProgress) => readWhole(path, { onProgress }));

/** Unlike a file map, a source knows of the folder's links and special files. */
function seal(source: Source, options: Options, args: Arguments): Sealed {
  return sealSource(source, toSealRequest({ ...options, recordExports: args.has("record-exports") }));
}

export async function sealPath(path: string, options: Options, args: Arguments): Promise<Sealed> {
  return seal(await read(path), options, args);
}

/** Sealing gives no files for an invalid tree. If even its fewest checks fail, the rejection has all that are asked for. */
function sealLeniently(source: Source, options: Options, args: Arguments): Sealed {
  try {
    return seal(source, { contract: options.contract, deep: false }, args);
  } catch (error) {
    if (!(error instanceof RejectedError)) throw error;
    return seal(source, options, args);
  }
}

export interface Unsealed {
  files: Map<string, Uint8Array>;
  /** The paths that sealing wrote, whose lines are not those of the folder's own files. */
  rewritten: string[];
}

/** For a caller who judges the files itself. */
export async function readUnsealed(path: string, options: Options, args: Arguments): Promise<Unsealed> {
  const source = await read(path);
  const [own, { files }] = [source.toMap(), sealLeniently(source, options, args)];
  return { files, rewritten: [...files.keys()].filter((path) => files.get(path) !== own.get(path)) };
}
