// The options of a validation, checked and copied before anything is read.

import {
  aBoolean,
  aMapOrRecord,
  aString,
  aTier,
  check,
  checkOptions,
  type Expectation,
  entriesOf,
  oneOf,
  textOrBytes,
  toBytes,
} from "./arguments.ts";
import { CONTRACTS } from "./generated/names.ts";
import { fromFiles } from "./input/files.ts";
import type { Source } from "./input/source.ts";
import type { ContractOptions, OpenOptions, Options, ReadOptions, ValidateOptions } from "./types.ts";

/** What the engine is told. */
export interface Request extends Pick<Options, "contract" | "stage" | "deep" | "expectedHash" | "tier" | "app"> {
  unsealed?: boolean | undefined;
  recordExports?: boolean | undefined;
  lock: Uint8Array | undefined;
  moduleTrees: { name: string; source: Source }[];
}

export const READ_OPTIONS: Record<keyof ReadOptions, Expectation> = {
  timeoutMs: ["a number from 0", (value) => typeof value === "number" && value >= 0],
  signal: ["an AbortSignal", (value) => typeof (value as Partial<AbortSignal> | null)?.throwIfAborted === "function"],
  onProgress: ["a function", (value) => typeof value === "function"],
};

export const STAGES = ["check", "upload", "load"];

export const CONTRACT_OPTIONS: Record<keyof ContractOptions, Expectation> = { contract: oneOf(...CONTRACTS) };

export const OPTIONS: Record<keyof Options, Expectation> = {
  ...CONTRACT_OPTIONS,
  expectedHash: aString,
  stage: oneOf(...STAGES),
  deep: aBoolean,
  tier: aTier,
  app: aString,
  lock: textOrBytes,
  moduleTrees: aMapOrRecord,
  ...READ_OPTIONS,
};

export const VALIDATE_OPTIONS: Record<keyof ValidateOptions, Expectation> = {
  ...OPTIONS,
  unsealed: aBoolean,
  recordExports: aBoolean,
};

export const OPEN_OPTIONS: Record<keyof OpenOptions, Expectation> = {
  keepFiles: aBoolean,
  stage: OPTIONS.stage,
  ...READ_OPTIONS,
};

export function toRequest(options: Options | undefined): Request {
  const { contract, stage, deep, expectedHash, tier, app, lock, moduleTrees = {} } = checkOptions(options, OPTIONS);
  return {
    contract,
    stage,
    deep,
    expectedHash,
    tier,
    app,
    lock: lock === undefined ? undefined : new Uint8Array(toBytes(lock)),
    moduleTrees: Array.from(entriesOf(moduleTrees), ([name, files]) => {
      check("each name in options.moduleTrees", name, aString);
      const source = fromFiles(files, `options.moduleTrees[${JSON.stringify(name)}]`);
      source.detach();
      return { name: String(name), source };
    }),
  };
}

export function toValidateRequest(options: ValidateOptions | undefined): Request {
  const { unsealed, recordExports, ...others } = checkOptions(options, VALIDATE_OPTIONS);
  if (recordExports && !unsealed) throw new TypeError("options.recordExports needs options.unsealed");
  return { ...toRequest(others), unsealed, recordExports };
}

/** A tarball is uploaded as it is, so `unsealed` does not excuse its indexes. */
export const isUnsealed = (source: Source, request: Request): boolean =>
  request.unsealed === true && source.origin.sentBytes === undefined;
