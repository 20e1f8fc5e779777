// A path as an input: a folder, a tarball or a single document.

import { basename } from "node:path";
import { checkOptions, oneOf } from "../arguments.ts";
import { call } from "../engine/engine.ts";
import type { Artifact } from "../input/artifact.ts";
import { keepFor } from "../input/read.ts";
import type { Source } from "../input/source.ts";
import { DOCUMENT_KINDS } from "../json-input.ts";
import { READ_OPTIONS, toRequest, toValidateRequest, VALIDATE_OPTIONS } from "../options.ts";
import type { ArtifactReport, DocumentKind, OpenOptions, ReadOptions, Report, ValidateOptions } from "../types.ts";
import { openWith, reportOf, validateSource } from "../validate.ts";
import { isDocumentName, validateDocumentFile } from "./document.ts";
import { find, readTarget } from "./target.ts";

export interface PathOptions extends ValidateOptions {
  /** Reads the file as this document. Otherwise a `.json` file's kind is told from its name, then from its content. */
  kind?: DocumentKind | undefined;
}

/** `Path`, if it is a literal that cannot name a single document. */
type ArtifactPath<Path extends string> = string extends Path
  ? never
  : Lowercase<Path> extends `${string}.json`
    ? never
    : Path;

/** Validates a folder or a tarball. */
export function validatePath<Path extends string>(
  path: Path & ArtifactPath<Path>,
  options?: ValidateOptions & { kind?: undefined },
): Promise<ArtifactReport>;
/**
 * Validates a folder, a tarball or, if its name ends in `.json`, a single document.
 *
 * A folder named by 64 hex digits is held to that hash, which also serves a stage that needs `expectedHash`. A folder
 * with no `manifest.json` and one such subfolder stands for it. Rejects if the path cannot be read.
 */
export function validatePath(path: string | URL, options?: PathOptions): Promise<Report>;
export async function validatePath(path: string | URL, options?: PathOptions): Promise<Report> {
  const { kind, ...rest } = checkOptions(options, { ...VALIDATE_OPTIONS, kind: oneOf(...DOCUMENT_KINDS) });
  const request = toValidateRequest(rest);
  rest.signal?.throwIfAborted();
  try {
    const target = await find(path);
    if (target.root === undefined && (kind || isDocumentName(target.given))) {
      // Sealing is for a whole artifact.
      const { unsealed: _, recordExports: __, ...ofDocument } = rest;
      return validateDocumentFile(target, kind, ofDocument);
    }
    if (kind) throw new TypeError(`options.kind is for a single document, but ${target.given} is a folder`);
    const name = basename(target.root ?? "");
    if (request.stage !== undefined && !request.unsealed && call((api) => api.isHashName(name)))
      request.expectedHash ??= name;
    call((api) => api.checkRequest(request));
    return await validateSource(readTarget(target, request, keepFor(request), rest), request, rest);
  } catch (error) {
    return reportOf(error);
  }
}

/** Reads a folder or a tarball once, for `validate`, `inspect`, `diff`, `listing` and `cedarSchema`. */
export async function openPath(path: string | URL, options?: OpenOptions): Promise<Artifact> {
  return openWith(options, async (request, keep) => readTarget(await find(path), request, keep, options));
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
