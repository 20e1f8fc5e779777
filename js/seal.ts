// Gives a build's files their indexes and their content hash.

import { aBoolean, checkOptions, toBytes } from "./arguments.ts";
import { call } from "./engine/engine.ts";
import { toReport } from "./engine/report.ts";
import { admit } from "./input/admission.ts";
import { type Artifact, unwrap } from "./input/artifact.ts";
import { fromFiles } from "./input/files.ts";
import type { Source } from "./input/source.ts";
import { OPTIONS, type Request, toRequest } from "./options.ts";
import type { Files, Options, Report } from "./types.ts";

export interface Sealed {
  /** The content hash, which names the artifact's folder. */
  hash: string;
  /** The given files, whose bytes are not copied, with the indexes. */
  files: Map<string, Uint8Array>;
  /** The report that accepted them, for its warnings. */
  report: Report;
}

export interface SealOptions extends Options {
  /** Writes `manifest.entries` from the code, keeping `eager` and the rest of the manifest as written. */
  recordExports?: boolean | undefined;
}

/** The content hash of any file map, valid or not. Throws `RejectedError` for a name that the listing cannot hold. */
export function contentHash(files: Files | Artifact): string {
  const source = unwrap(files) ?? fromFiles(files).hashAll();
  return call((api) => api.contentHash(source));
}

/**
 * Writes `migrations/checksums.json` and the public index, then validates. Content types that the old index gives are
 * kept, and `files` is not changed. Throws `RejectedError` unless the result is valid.
 */
export function seal(files: Files, options?: SealOptions): Sealed {
  const request = toSealRequest(options);
  call((api) => api.checkRequest(request));
  return sealSource(admit(fromFiles(files)).hashAll(), request);
}

/** @internal */
export function toSealRequest(options: SealOptions | undefined): Request {
  const { recordExports, ...others } = checkOptions(options, { ...OPTIONS, recordExports: aBoolean });
  return { ...toRequest(others), recordExports };
}

/** @internal */
export function sealSource(source: Source, request: Request): Sealed {
  const [indexes = "", ...reportParts] = call((api) => api.seal(source, request));
  const sealed = source.toMap();
  for (const [path, text] of JSON.parse(indexes) as [string, string | null][]) {
    if (text === null) sealed.delete(path);
    else sealed.set(path, toBytes(text));
  }
  const report = toReport(reportParts);
  return { hash: String(report.hash), files: sealed, report };
}
