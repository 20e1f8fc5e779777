import { type Artifact } from "./input/artifact.js";
import type { Files, Options, Report } from "./types.js";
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
export declare function contentHash(files: Files | Artifact): string;
/**
 * Writes `migrations/checksums.json` and the public index, then validates. Content types that the old index gives are
 * kept, and `files` is not changed. Throws `RejectedError` unless the result is valid.
 */
export declare function seal(files: Files, options?: SealOptions): Sealed;
