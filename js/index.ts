// "@renox/artifact". Importing it does no work: the engine loads on the first call.

export {
  errorCodes,
  errorInfo,
  errorPage,
  errorResponse,
  explain,
  notFoundResponse,
  rejectionResponse,
  ruleNames,
} from "./catalogue.ts";
export { diff } from "./diff.ts";
export { EngineError, RejectedError } from "./errors.ts";
export { type FormatDiffOptions, formatDiff } from "./format/diff.ts";
export { type FormatOptions, formatReport } from "./format/report.ts";
export type * from "./generated/documents.ts";
export type { ErrorCode, FindingId, RuleName } from "./generated/names.ts";
export { init } from "./init.ts";
export type { Artifact } from "./input/artifact.ts";
export { Folder } from "./input/folder.ts";
export { cedarSchema, type InspectOptions, inspect, listing } from "./inspect.ts";
export type { JsonInput } from "./json-input.ts";
export { type PackOptions, pack, unpack } from "./pack.ts";
export { contentHash, type Sealed, type SealOptions, seal } from "./seal.ts";
export { createHostTable, createPublicIndex, createRouter, effectiveSettings } from "./serving.ts";
export type * from "./types/catalogue.ts";
export type * from "./types/serving.ts";
export type * from "./types.ts";
export { open, validate, validateDocument, validateSync } from "./validate.ts";
