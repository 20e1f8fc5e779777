import type { Manifest } from "./generated/documents.js";
import type { CONTRACTS, ErrorCode } from "./generated/names.js";
import type { Report, Stage, Tier } from "./generated/results.js";
import type { Artifact } from "./input/artifact.js";
import type { Folder } from "./input/folder.js";
export type * from "./generated/results.js";
/** An artifact in memory: each path, relative to its root, with the file's bytes or its text. */
export type Files = ReadonlyMap<string, Uint8Array | string> | Readonly<Record<string, Uint8Array | string>>;
/** A tar archive, plain or gzipped, or a request or response whose body is one. A Node stream is an async iterable. */
export type Tarball = Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Request | Response;
/** An artifact in any form. */
export type Input = Files | Tarball | Folder | Artifact;
export interface Progress {
    /** `read` while bytes arrive and are hashed, then `check` once, as the rules start. */
    phase: "read" | "check";
    /** Bytes read so far; for a tarball, as sent. */
    bytes: number;
    /** Bytes in all, where that is known beforehand. */
    totalBytes?: number;
    /** Files read so far. */
    files: number;
}
/** How an input is read. */
export interface ReadOptions {
    /**
     * Milliseconds in which a tarball must be sent and read (T8), without the time that the thread spends on other work.
     * The default is 30,000 at the `upload` stage, else no limit.
     */
    timeoutMs?: number | undefined;
    /** Rejects the call with the signal's reason, and cancels a stream. */
    signal?: AbortSignal | undefined;
    onProgress?: ((progress: Progress) => void) | undefined;
}
export interface OpenOptions extends ReadOptions {
    /** Keeps every file's bytes, for `unpack`. By default only those that a rule reads are kept. */
    keepFiles?: boolean | undefined;
    /** The stage whose limits on a tarball's time and size hold while it is read. The default is `check`. */
    stage?: Stage | undefined;
}
/** A version of the artifact contract. */
export type Contract = (typeof CONTRACTS)[number];
/** For every call that reads a manifest. */
export interface ContractOptions {
    /** The version of the contract that the manifest is held to. The default is `1.5.2`. */
    contract?: Contract | undefined;
}
export interface Options extends ReadOptions, ContractOptions {
    /** The hash that the artifact must have (V2). Required at the `upload` and `load` stages. */
    expectedHash?: string | undefined;
    /** The default is `check`. */
    stage?: Stage | undefined;
    /** Whether code is read and Cedar runs. The default is true; false is for the `check` stage only. */
    deep?: boolean | undefined;
    /** The tenant's tier (V10). Required at the `upload` stage. */
    tier?: Tier | undefined;
    /** The app that the artifact must be for (V3). */
    app?: string | undefined;
    /** The contents of `renox.lock`, which the module entries must match (V17). */
    lock?: string | Uint8Array | undefined;
    /** The source tree of each installed module, by name, for its hash (V17) and its overridden originals (V20). */
    moduleTrees?: ReadonlyMap<string, Files> | Readonly<Record<string, Files>> | undefined;
}
export interface ValidateOptions extends Options {
    /**
     * Judges a file map or a folder as `seal` would leave it, and changes nothing. A tarball is uploaded as it is, so it
     * is judged as it is.
     */
    unsealed?: boolean | undefined;
    /** With `unsealed`: as `seal` would leave it with its own `recordExports`. */
    recordExports?: boolean | undefined;
}
export interface PreflightOptions extends ValidateOptions {
    /** Findings to leave out, each as `id` or `id:<start of a path>`, where your worker differs. Each is listed as skipped. */
    allow?: readonly string[] | undefined;
    /** The deployment that serves now, or null for a first deployment. Only migrations that it lacks get findings. */
    active?: Input | null | undefined;
    /**
     * The tenant's SQLite file, on a copy of which the new migrations run. It is read while the call runs, and never
     * changed. No value from it appears in the report.
     */
    database?: Uint8Array | undefined;
    /** The code's source maps, keyed like `pages/index.js.map`. They give findings their `source`, and change no verdict. */
    sourceMaps?: Files | undefined;
}
/** The report on a whole artifact. Once `ok` is tested, its hash and its manifest are known to be there. */
export type ArtifactReport = Report & ({
    ok: true;
    hash: string;
    manifest: Manifest;
} | {
    ok: false;
});
/** A manifest as JSON text, as bytes or parsed. The type of an imported one is too wide to be a `Manifest`. */
export type ManifestInput = Manifest | Readonly<Record<string, unknown>> | string | Uint8Array;
export type RejectionCode = Extract<ErrorCode, "RENOX_DEPLOY_REJECTED" | "RENOX_POLICY_INVALID" | "RENOX_BODY_TOO_LARGE">;
/** A wasm file: its URL, a response with it, its bytes, or a `WebAssembly.Module` (typed as `object`, since Node's types lack it). */
export type WasmSource = string | URL | Response | PromiseLike<Response> | ArrayBuffer | ArrayBufferView | object;
export interface InitOptions {
    /** Loads Cedar too, which a browser's sync calls need for an artifact with policies. */
    cedar?: boolean | undefined;
    /** The engine, where the package cannot find `@renox/artifact/engine.wasm` by itself. */
    wasm?: WasmSource | undefined;
    /** Likewise `@renox/artifact/cedar.wasm`. A URL is fetched only when Cedar is needed. */
    cedarWasm?: WasmSource | undefined;
    /** Likewise `@renox/artifact/preflight.wasm`, which is loaded by the first call of `preflight`. */
    preflightWasm?: WasmSource | undefined;
}
