import { Artifact } from "./input/artifact.js";
import { Folder } from "./input/folder.js";
import type { Files, Options, Report, Tarball } from "./types.js";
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
export declare function contentHash(files: Files | Artifact): string;
/**
 * Writes `migrations/checksums.json` and the public index, then validates. Content types that the old index gives are
 * kept, and `files` is not changed. Throws `RejectedError` unless the result is valid.
 */
export declare function seal(files: Files, options?: SealOptions): Sealed;
/**
 * A tarball that passes T1 to T8, the same bytes for the same files. Throws `RejectedError` where none could.
 * It does not run the V rules.
 */
export declare function pack(files: Files, options?: PackOptions): Uint8Array<ArrayBuffer>;
/**
 * The files of a tarball, a `Folder` or an artifact that was opened with `keepFiles`, to be stored, sealed or packed.
 * Throws `RejectedError` for a violation of T1 to T8.
 *
 * With any option of a validation, such as `stage`, the artifact must pass that too.
 */
export declare function unpack(input: Tarball | Folder | Artifact, options?: Options): Promise<Map<string, Uint8Array>>;
