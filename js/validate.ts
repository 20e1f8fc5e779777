// The calls that answer with a report.

import { platform } from "#platform";
import { check, checkOptions, oneOf } from "./arguments.ts";
import { type Api, call, callAsync } from "./engine/engine.ts";
import { isReady, NotLoadedError } from "./engine/modules.ts";
import { toReport } from "./engine/report.ts";
import { RejectedError } from "./errors.ts";
import { admit, type Keep } from "./input/admission.ts";
import { type Artifact, wrap } from "./input/artifact.ts";
import { fromFiles } from "./input/files.ts";
import { isWorthSharing } from "./input/hashing.ts";
import { isFiles, keepFor, read, readMap } from "./input/read.ts";
import type { Source } from "./input/source.ts";
import { DOCUMENT_KINDS, type JsonInput, toJsonBytes } from "./json-input.ts";
import { isUnsealed, OPEN_OPTIONS, type Request, toRequest, toValidateRequest } from "./options.ts";
import type {
  ArtifactReport,
  DocumentKind,
  Files,
  Input,
  OpenOptions,
  Options,
  ReadOptions,
  Report,
  ValidateOptions,
} from "./types.ts";

/** @internal A refusal while reading is a verdict like any other. */
export function reportOf(error: unknown): Report {
  if (error instanceof RejectedError) return error.report;
  throw error;
}

/** @internal */
export function announce(source: Source, options: ReadOptions | undefined): void {
  const bytes = source.origin.sentBytes ?? source.totalBytes;
  options?.onProgress?.({ phase: "check", bytes, totalBytes: bytes, files: source.paths.length });
  options?.signal?.throwIfAborted();
}

const rules = (source: Source, request: Request) => (api: Api) =>
  api.validate(source, request, isUnsealed(source, request));

function validateNow(source: Source, request: Request, options: ReadOptions | undefined): Report {
  call((api) => api.checkRequest(request));
  // Before the hashing, so that no code of the caller's runs between it and the rules.
  announce(admit(source), options);
  return toReport(call(rules(source.hashAll(), request)));
}

/** @internal The report as the engine writes it. */
export async function contractReport(
  reading: Promise<Source>,
  request: Request,
  options?: ReadOptions,
): Promise<string[]> {
  const source = await reading.catch(reportOf);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return [JSON.stringify(source)];
  announce(source, options);
  return callAsync(rules(source, request));
}

/** @internal */
export async function validateSource(
  reading: Promise<Source>,
  request: Request,
  options?: ReadOptions,
): Promise<Report> {
  return toReport(await contractReport(reading, request, options));
}

/**
 * Validates an artifact: a file map, or a tar or tgz as bytes, a Blob, a stream, a Request or a Response.
 *
 * A bad artifact gives a report. Only misuse, an aborted signal, a failing stream or a fault of the engine rejects.
 */
export function validate(input: Input, options?: ValidateOptions): Promise<ArtifactReport>;
export async function validate(input: Input, options?: ValidateOptions): Promise<Report> {
  const request = toValidateRequest(options);
  if (!isFiles(input)) return validateSource(read(input, request, keepFor(request), options), request, options);
  options?.signal?.throwIfAborted();
  const source = fromFiles(input, "input");
  // With nothing to wait for, nothing needs to be copied.
  if (platform.sha256 && !isWorthSharing(source) && isReady("engine")) {
    try {
      return validateNow(source, request, options);
    } catch (error) {
      if (!(error instanceof NotLoadedError)) return reportOf(error);
    }
  }
  return validateSource(readMap(source, keepFor(request), options ?? {}), request, options);
}

/** Validates a file map at once. A browser must have awaited `init` first. */
export function validateSync(files: Files, options?: ValidateOptions): ArtifactReport;
export function validateSync(files: Files, options?: ValidateOptions): Report {
  const request = toValidateRequest(options);
  try {
    return validateNow(fromFiles(files), request, options);
  } catch (error) {
    return reportOf(error);
  }
}

/** Validates one JSON document, given as text, as bytes or as a parsed value. Rules that need files are skipped. */
export function validateDocument(kind: DocumentKind, json: JsonInput, options?: Options): Report {
  check("kind", kind, oneOf(...DOCUMENT_KINDS));
  const request = toRequest(options);
  try {
    const bytes = toJsonBytes(kind, json, "json");
    return toReport(call((api) => api.validateDocument(kind, bytes, request)));
  } catch (error) {
    return reportOf(error);
  }
}

/** @internal */
export async function openWith(
  options: OpenOptions | undefined,
  reader: (request: Request, keep: Keep) => Promise<Source>,
): Promise<Artifact> {
  const { keepFiles, stage } = checkOptions(options, OPEN_OPTIONS);
  const keep = keepFiles ? "all" : "preflight";
  // A stage demands a hash and a tier, but only the rules look at them.
  return wrap(await reader(toRequest({ stage, expectedHash: "", tier: "paid" }), keep), keep);
}

/**
 * Reads and hashes an input once, for several of `validate`, `preflight`, `inspect`, `diff` and `unpack`.
 * Throws `RejectedError` for one that cannot be read whole.
 */
export function open(input: Input, options?: OpenOptions): Promise<Artifact> {
  return openWith(options, (request, keep) => read(input, request, keep, options));
}
