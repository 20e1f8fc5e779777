// A path as an input: a folder, a tarball or a single document.

import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { check, checkOptions, oneOf } from "../arguments.ts";
import { DOCUMENT_KINDS } from "../document.ts";
import { call, callJson } from "../engine/engine.ts";
import { load } from "../engine/modules.ts";
import { type Artifact, wrap } from "../input/artifact.ts";
import type { Chunks } from "../input/chunks.ts";
import { keepFor, readChunks } from "../input/read.ts";
import { type Keep, readListing } from "../input/read-folder.ts";
import type { Source } from "../input/source.ts";
import { OPTIONS, READ_OPTIONS, type Request, toRequest } from "../options.ts";
import type { DocumentKind, Options, ReadOptions, Report } from "../types.ts";
import { reportOf, validateDocument, validateSource } from "../validate.ts";
import { findRoot, walk } from "./walk.ts";

export interface PathOptions extends Options {
  /** Reads the file as this document. Otherwise a `.json` file's kind is told from its name, then from its content. */
  kind?: DocumentKind | undefined;
}

const CHUNK_BYTES = 128 * 1024;

interface Target {
  given: string;
  /** The folder that holds the artifact; absent for a file. */
  root?: string;
  size: number;
}

/** @internal */
export function isDocumentName(path: string): boolean {
  return /\.json$/i.test(path);
}

/** The path itself may be a link, since the caller named it. */
async function find(path: string | URL): Promise<Target> {
  check("path", path, ["a string or a file URL", (value) => typeof value === "string" || value instanceof URL]);
  const given = typeof path === "string" ? path : fileURLToPath(path);
  const stats = statSync(given);
  await load("engine");
  if (stats.isDirectory()) return { given, root: findRoot(realpathSync(given)), size: 0 };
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
    const length = readSync(descriptor, buffer);
    return length === 0 ? undefined : buffer.subarray(0, length);
  };
  try {
    return await readChunks({ totalBytes: size, next, cancel() {} }, request, keep, options);
  } finally {
    closeSync(descriptor);
  }
}

async function readTarget(target: Target, request: Request, keep: Keep, options: ReadOptions = {}): Promise<Source> {
  if (target.root === undefined) return readTarballFile(target, request, keep, options);
  return readListing(await walk(target.root, options), keep, options);
}

function validateFile({ given, size }: Target, chosen: DocumentKind | undefined, options: Options): Report {
  const named = chosen ?? callJson<DocumentKind | null>((api) => api.kindFromName(basename(given)));
  // Of an unknown kind, the file gets the largest cap, the route table's, unless its name rules that out.
  const largest = basename(given) === "manifest.json" ? "manifest" : "route-table";
  call((api) => api.admitDocument(named ?? largest, size));
  const bytes = readFileSync(given);
  return validateDocument(named ?? callJson((api) => api.kindFromContent(bytes)), bytes, options);
}

/**
 * Validates a folder, a tarball or, if its name ends in `.json`, a single document.
 *
 * A folder named by 64 hex digits is held to that hash, which also serves a stage that needs `expectedHash`. A folder
 * with no `manifest.json` and one such subfolder stands for it. Rejects if the path cannot be read.
 */
export async function validatePath(path: string | URL, options?: PathOptions): Promise<Report> {
  const { kind, ...rest } = checkOptions(options, { ...OPTIONS, kind: oneOf(...DOCUMENT_KINDS) });
  const request = toRequest(rest);
  rest.signal?.throwIfAborted();
  try {
    const target = await find(path);
    if (target.root === undefined && (kind || isDocumentName(target.given))) return validateFile(target, kind, rest);
    const name = basename(target.root ?? "");
    if (request.stage !== undefined && call((api) => api.isHashName(name))) request.expectedHash ??= name;
    call((api) => api.checkRequest(request));
    return await validateSource(readTarget(target, request, keepFor(request), rest), request, rest);
  } catch (error) {
    return reportOf(error);
  }
}

/** Reads a folder or a tarball once, for `validate`, `inspect`, `diff`, `listing` and `cedarSchema`. */
export async function openPath(path: string | URL, options?: ReadOptions): Promise<Artifact> {
  checkOptions(options, READ_OPTIONS);
  return wrap(await readTarget(await find(path), toRequest({}), "deep", options));
}

/** @internal Every file's bytes, and all that the reader learnt besides. */
export async function readWhole(path: string | URL, options?: ReadOptions): Promise<Source> {
  return readTarget(await find(path), toRequest({}), "all", checkOptions(options, READ_OPTIONS));
}

/** The files of a folder or a tarball, for `seal` and `pack`. Throws `RejectedError` for a link or a special file. */
export async function readFiles(path: string | URL, options?: ReadOptions): Promise<Map<string, Uint8Array>> {
  const source = await readWhole(path, options);
  call((api) => api.contentHash(source));
  return source.toMap();
}
