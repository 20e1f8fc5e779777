// From a build's files to an upload and back.

import { aBoolean, checkOptions, misuse, toBytes } from "./arguments.ts";
import { call } from "./engine/engine.ts";
import { toReport } from "./engine/report.ts";
import { RejectedError } from "./errors.ts";
import { admit } from "./input/admission.ts";
import { Artifact, unwrap } from "./input/artifact.ts";
import { isTarball, TARBALL_FORMS } from "./input/chunks.ts";
import { fromFiles } from "./input/files.ts";
import { Folder } from "./input/folder.ts";
import { copySteps, Pace } from "./input/pace.ts";
import { read } from "./input/read.ts";
import type { Source } from "./input/source.ts";
import { OPTIONS, READ_OPTIONS, type Request, toRequest } from "./options.ts";
import type { Files, Options, Report, Tarball } from "./types.ts";
import { validateSource } from "./validate.ts";

/** Short, since a server copies the files of several uploads at once. */
const MAX_COPYING_MS = 8;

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

export interface PackOptions {
  /** The default is false: a plain tar. */
  gzip?: boolean | undefined;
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

/**
 * A tarball that passes T1 to T8, the same bytes for the same files. Throws `RejectedError` where none could.
 * It does not run the V rules.
 */
export function pack(files: Files, options?: PackOptions): Uint8Array<ArrayBuffer> {
  const { gzip = false } = checkOptions(options, { gzip: aBoolean });
  const source = fromFiles(files);
  return call((api) => api.pack(source, gzip)) as Uint8Array<ArrayBuffer>;
}

/**
 * The files of a tarball, a `Folder` or an artifact that was opened with `keepFiles`, to be stored, sealed or packed.
 * Throws `RejectedError` for a violation of T1 to T8.
 *
 * With any option of a validation, such as `stage`, the artifact must pass that too.
 */
export async function unpack(input: Tarball | Folder | Artifact, options?: Options): Promise<Map<string, Uint8Array>> {
  const request = toRequest(options);
  if (!(isTarball(input) || input instanceof Folder || input instanceof Artifact))
    throw misuse("input", `a tarball (${TARBALL_FORMS}), a Folder or an opened artifact`, input);
  const reading = read(input, request, "all", options);
  if (Object.entries(options ?? {}).some(([name, value]) => value !== undefined && !(name in READ_OPTIONS))) {
    const report = await validateSource(reading, request, options);
    if (!report.ok) throw new RejectedError(report);
  }
  const source = await reading;
  if (!source.isAccepted) call((api) => api.requireNamedHash(source));
  const files = source.toMap();
  if (input instanceof Artifact) {
    // Copies, since later calls on the artifact must read what was hashed.
    const pace = new Pace(options ?? {}, undefined, MAX_COPYING_MS);
    for (const [path, bytes] of files) {
      const copy = new Uint8Array(bytes.length);
      files.set(path, copy);
      for (const step of copySteps(bytes, copy)) {
        step();
        await pace.breathe();
      }
    }
  }
  return files;
}
