// From files to a tarball and back.

import { aBoolean, checkOptions, misuse } from "./arguments.ts";
import { call } from "./engine/engine.ts";
import { RejectedError } from "./errors.ts";
import { Artifact } from "./input/artifact.ts";
import { isTarball, TARBALL_FORMS } from "./input/chunks.ts";
import { fromFiles } from "./input/files.ts";
import { Folder } from "./input/folder.ts";
import { copySteps, Pace } from "./input/pace.ts";
import { read } from "./input/read.ts";
import { READ_OPTIONS, toRequest } from "./options.ts";
import type { Files, Options, Tarball } from "./types.ts";
import { validateSource } from "./validate.ts";

/** Short, since a server copies the files of several uploads at once. */
const MAX_COPYING_MS = 8;

export interface PackOptions {
  /** The default is false: a plain tar. */
  gzip?: boolean | undefined;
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
