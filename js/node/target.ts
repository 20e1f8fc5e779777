// Finds what a path names, and reads it as a folder or a tarball.

import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { check } from "../arguments.ts";
import { load } from "../engine/modules.ts";
import type { Keep } from "../input/admission.ts";
import type { Chunks } from "../input/chunks.ts";
import { readChunks } from "../input/read.ts";
import { readListing } from "../input/read-folder.ts";
import type { Source } from "../input/source.ts";
import type { Request } from "../options.ts";
import type { ReadOptions } from "../types.ts";
import { naming } from "./failure.ts";
import { findRoot, walk } from "./walk.ts";

const CHUNK_BYTES = 128 * 1024;

export interface Target {
  given: string;
  /** The folder that holds the artifact; absent for a file. */
  root?: string;
  size: number;
}

/** The path itself may be a link, since the caller named it. */
export async function find(path: string | URL): Promise<Target> {
  check("path", path, ["a string or a file URL", (value) => typeof value === "string" || value instanceof URL]);
  const given = typeof path === "string" ? path : fileURLToPath(path);
  const stats = statSync(given);
  await load("engine");
  if (stats.isDirectory()) return { given, root: findRoot(realpathSync.native(given)), size: 0 };
  if (!stats.isFile()) throw new Error(`${given} is neither a folder nor a regular file`);
  return { given, size: stats.size };
}

/** One buffer serves every chunk, since the engine has copied each before the next is read. */
async function readTarballFile(
  { given, size }: Target,
  request: Request,
  keep: Keep,
  options: ReadOptions,
): Promise<Source> {
  const descriptor = openSync(given, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  const next: Chunks["next"] = async () => {
    const length = naming(given, () => readSync(descriptor, buffer));
    return length === 0 ? undefined : buffer.subarray(0, length);
  };
  try {
    return await readChunks({ totalBytes: size, next, cancel() {} }, request, keep, options);
  } finally {
    closeSync(descriptor);
  }
}

export async function readTarget(
  target: Target,
  request: Request,
  keep: Keep,
  options: ReadOptions = {},
): Promise<Source> {
  if (target.root === undefined) return readTarballFile(target, request, keep, options);
  return readListing(await walk(target.root, options), keep, options);
}
