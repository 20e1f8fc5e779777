// Any input as a hashed source.

import { aMapOrRecord, misuse } from "../arguments.ts";
import { isReady, load } from "../engine/modules.ts";
import { MAX_ARTIFACT_BYTES } from "../generated/names.ts";
import { type Request, toRequest } from "../options.ts";
import type { Input, ReadOptions } from "../types.ts";
import { admit, type Keep, retained } from "./admission.ts";
import { hasAllFiles, unwrap } from "./artifact.ts";
import { type Chunks, chunksOf, isTarball, TARBALL_FORMS } from "./chunks.ts";
import { fromFiles } from "./files.ts";
import { Folder } from "./folder.ts";
import { snapshot } from "./hashing.ts";
import type { Reading } from "./pace.ts";
import { listFolder, readListing } from "./read-folder.ts";
import { readTarball } from "./read-tarball.ts";
import type { Source } from "./source.ts";

export const keepFor = (request: Request): Keep =>
  request.deep === false && !request.recordExports ? "shallow" : "deep";

export function isFiles(input: unknown): boolean {
  return !isTarball(input) && aMapOrRecord[1](input);
}

/** Copies what it keeps of a file map before it returns, so the caller may change the map while the promise is pending. */
export async function readMap(source: Source, keep: Keep, options: ReadOptions): Promise<Source> {
  if (isReady("engine")) {
    await snapshot(admit(source), retained(source, keep));
  } else {
    // Only the engine knows what the rules read, so until it is there everything is kept.
    await Promise.all([source.totalBytes <= MAX_ARTIFACT_BYTES && snapshot(source, undefined), load("engine")]);
    admit(source);
  }
  options.signal?.throwIfAborted();
  return source;
}

export async function readChunks(chunks: Chunks, request: Request, keep: Keep, options: Reading): Promise<Source> {
  try {
    options.signal?.throwIfAborted();
    await load("engine");
    return await readTarball(chunks, request, keep, options);
  } catch (error) {
    chunks.cancel(error);
    throw error;
  }
}

export async function read(
  input: Input,
  request: Request,
  keep: Keep,
  options: Reading = {},
  name = "input",
): Promise<Source> {
  if (isTarball(input)) return readChunks(chunksOf(input, name), request, keep, options);
  options.signal?.throwIfAborted();
  if (isFiles(input)) return readMap(fromFiles(input, name), keep, options);
  if (input instanceof Folder) {
    await load("engine");
    return readListing(listFolder(input), keep, options);
  }
  const source = unwrap(input);
  if (!source) throw misuse(name, `a file map, a tarball (${TARBALL_FORMS}), a Folder or an opened artifact`, input);
  if (keep === "all" && !hasAllFiles(input))
    throw new TypeError(`${name} has let go of its files: open it with { keepFiles: true }`);
  return source;
}

export function readShallow(input: Input, options: Reading | undefined, name?: string): Promise<Source> {
  return read(input, toRequest({ deep: false }), "shallow", options, name);
}
