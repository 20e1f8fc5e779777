// What goes into a validation and what comes out.

import type { Manifest } from "./generated/documents.ts";
import type { CONTRACTS, ErrorCode, RuleName } from "./generated/names.ts";
import type { Artifact } from "./input/artifact.ts";
import type { Folder } from "./input/folder.ts";

/** An artifact in memory: each path, relative to its root, with the file's bytes or its text. */
export type Files = ReadonlyMap<string, Uint8Array | string> | Readonly<Record<string, Uint8Array | string>>;

/** A tar archive, plain or gzipped, or a request or response whose body is one. A Node stream is an async iterable. */
export type Tarball =
  Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Request | Response;

/** An artifact in any form. */
export type Input = Files | Tarball | Folder | Artifact;

export type Tier = "free" | "paid";

/** Who is validating: a developer, the control plane or the worker. */
export type Stage = "check" | "upload" | "load";

export type DocumentKind = "manifest" | "route-table" | "migrations-checksums" | "public-manifest" | "overrides-index";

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

/** A violation or a warning. */
export interface Finding {
  rule: RuleName;
  /** A stable name for the kind of fault, such as `route-conflict`. */
  id: string;
  /** What is wrong, in one line. */
  reason: string;
  /** The file, relative to the artifact's root. It is the user's text: escape it before you show it. */
  path?: string;
  /** The place in a JSON document, such as `routes[3].path`. It is the user's text too. */
  field?: string;
  /** From 1. */
  line?: number;
  /** From 1, in code points. */
  column?: number;
  /** The source line, cut to the neighbourhood of the fault. */
  excerpt?: string;
  /** The part of `excerpt` that is at fault, in code points. */
  span?: { start: number; length: number };
  /** What to do about it, where the cause can be guessed. */
  help?: string;
  /** For a fault that the published JSON Schema finds too, the keyword that fails, such as `pattern`. */
  keyword?: string;
  /** On the finding that stands for those past the 100th of its rule, how many they are. */
  omitted?: number;
}

/** A check that did not run. */
export interface Skipped {
  rule: RuleName;
  reason: string;
}

export type RejectionCode = Extract<
  ErrorCode,
  "RENOX_DEPLOY_REJECTED" | "RENOX_POLICY_INVALID" | "RENOX_BODY_TOO_LARGE"
>;

/** Plain JSON data, the same from every runtime and from the Rust crate. */
export interface Report {
  /** Whether there is no violation. */
  ok: boolean;
  /** The content hash. Null for a single document, and for a tree that could not be read whole. */
  hash: string | null;
  /** The error code of a rejection. */
  code: RejectionCode | null;
  /** By rule, then by path and position. */
  violations: Finding[];
  /** What is legal but probably a mistake. */
  warnings: Finding[];
  skipped: Skipped[];
  /** The number of files that were hashed. */
  fileCount: number;
  /** Their bytes together. */
  sizeBytes: number;
  /** The manifest, if it fits the schema. */
  manifest: Manifest | null;
}

/** What a rule asks for and why. */
export interface RuleExplanation {
  rule: RuleName;
  title: string;
  /** What the rule asks for, in a paragraph of Markdown. */
  summary: string;
  /** The whole text in Markdown, from the summary on. */
  text: string;
}

/** A wasm file: its URL, a response with it, its bytes, or a `WebAssembly.Module` (typed as `object`, since Node's types lack it). */
export type WasmSource = string | URL | Response | PromiseLike<Response> | ArrayBuffer | ArrayBufferView | object;

export interface InitOptions {
  /** Loads Cedar too, which a browser's sync calls need for an artifact with policies. */
  cedar?: boolean | undefined;
  /** The engine, where the package cannot find `@renox/artifact/engine.wasm` by itself. */
  wasm?: WasmSource | undefined;
  /** Likewise `@renox/artifact/cedar.wasm`. A URL is fetched only when Cedar is needed. */
  cedarWasm?: WasmSource | undefined;
}
