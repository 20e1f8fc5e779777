import { type Artifact } from "./input/artifact.js";
import { type JsonInput } from "./json-input.js";
import type { DocumentKind, Files, Input, Options, ReadOptions, Report } from "./types.js";
/**
 * Validates an artifact: a file map, or a tar or tgz as bytes, a Blob or a stream.
 *
 * A bad artifact gives a report. Only misuse, an aborted signal, a failing stream or a fault of the engine rejects.
 */
export declare function validate(input: Input, options?: Options): Promise<Report>;
/** Validates a file map at once. A browser must have awaited `init` first. */
export declare function validateSync(files: Files, options?: Options): Report;
/** Validates one JSON document, given as text, as bytes or as a parsed value. Rules that need files are skipped. */
export declare function validateDocument(kind: DocumentKind, json: JsonInput, options?: Options): Report;
/** Reads and hashes an input once, for several of `validate`, `inspect` and `diff`. */
export declare function open(input: Input, options?: ReadOptions): Promise<Artifact>;
