import type { Artifact } from "../input/artifact.js";
import type { ArtifactReport, DocumentKind, OpenOptions, ReadOptions, Report, ValidateOptions } from "../types.js";
export interface PathOptions extends ValidateOptions {
    /** Reads the file as this document. Otherwise a `.json` file's kind is told from its name, then from its content. */
    kind?: DocumentKind | undefined;
}
/** `Path`, if it is a literal that cannot name a single document. */
type ArtifactPath<Path extends string> = string extends Path ? never : Lowercase<Path> extends `${string}.json` ? never : Path;
/** Validates a folder or a tarball. */
export declare function validatePath<Path extends string>(path: Path & ArtifactPath<Path>, options?: ValidateOptions & {
    kind?: undefined;
}): Promise<ArtifactReport>;
/**
 * Validates a folder, a tarball or, if its name ends in `.json`, a single document.
 *
 * A folder named by 64 hex digits is held to that hash, which also serves a stage that needs `expectedHash`. A folder
 * with no `manifest.json` and one such subfolder stands for it. Rejects if the path cannot be read.
 */
export declare function validatePath(path: string | URL, options?: PathOptions): Promise<Report>;
/** Reads a folder or a tarball once, for `validate`, `inspect`, `diff`, `listing` and `cedarSchema`. */
export declare function openPath(path: string | URL, options?: OpenOptions): Promise<Artifact>;
/** The files of a folder or a tarball, for `seal` and `pack`. Throws `RejectedError` for a link or a special file. */
export declare function readFiles(path: string | URL, options?: ReadOptions): Promise<Map<string, Uint8Array>>;
export {};
