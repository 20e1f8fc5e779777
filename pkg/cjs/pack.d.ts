import { Artifact } from "./input/artifact.js";
import { Folder } from "./input/folder.js";
import type { Files, Options, Tarball } from "./types.js";
export interface PackOptions {
    /** The default is false: a plain tar. */
    gzip?: boolean | undefined;
}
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
