import { type Artifact } from "./input/artifact.js";
import { type JsonInput } from "./json-input.js";
import type { ArtifactReport, DocumentKind, Files, Input, OpenOptions, Options, Report, ValidateOptions } from "./types.js";
/**
 * Validates an artifact: a file map, or a tar or tgz as bytes, a Blob, a stream, a Request or a Response.
 *
 * A bad artifact gives a report. Only misuse, an aborted signal, a failing stream or a fault of the engine rejects.
 */
export declare function validate(input: Input, options?: ValidateOptions): Promise<ArtifactReport>;
/** Validates a file map at once. A browser must have awaited `init` first. */
export declare function validateSync(files: Files, options?: ValidateOptions): ArtifactReport;
/** Validates one JSON document, given as text, as bytes or as a parsed value. Rules that need files are skipped. */
export declare function validateDocument(kind: DocumentKind, json: JsonInput, options?: Options): Report;
/**
 * Reads and hashes an input once, for several of `validate`, `preflight`, `inspect`, `diff` and `unpack`.
 * Throws `RejectedError` for one that cannot be read whole.
 */
export declare function open(input: Input, options?: OpenOptions): Promise<Artifact>;
