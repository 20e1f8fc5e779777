// Preflight of a source: the engine gives the contract's verdict, and preflight.wasm completes it.

import { type Active, accepted, toActive } from "./active.ts";
import {
  aMapOrRecord,
  check,
  checkOptions,
  type Expectation,
  entriesOf,
  isBytes,
  textOrBytes,
  toBytes,
} from "./arguments.ts";
import { call, callAsync } from "./engine/engine.ts";
import { callPreflight, loadPreflight } from "./engine/preflight.ts";
import { toReport } from "./engine/report.ts";
import type { Reading } from "./input/pace.ts";
import { read } from "./input/read.ts";
import type { Source } from "./input/source.ts";
import { isUnsealed, type Request, toRequest, toValidateRequest, VALIDATE_OPTIONS } from "./options.ts";
import type { Files, PreflightOptions, ReadOptions, Report } from "./types.ts";
import { announce, reportOf } from "./validate.ts";

export const PREFLIGHT_OPTIONS: Record<keyof PreflightOptions, Expectation> = {
  ...VALIDATE_OPTIONS,
  allow: ["an array of finding ids", (value) => Array.isArray(value) && value.every((id) => typeof id === "string")],
  active: ["an artifact in any form, or null", (value) => typeof value === "object"],
  database: ["a Uint8Array", isBytes],
  sourceMaps: aMapOrRecord,
};

export interface SourceMaps {
  /** The engine asks only for the map of a module that has a finding. `hash` is the artifact's. */
  get(name: string, hash: string): Uint8Array | undefined;
}

function toSourceMaps(files: Files): SourceMaps {
  const maps = new Map(entriesOf(files)) as Map<string, string | Uint8Array>;
  for (const [name, map] of maps) check(`options.sourceMaps[${JSON.stringify(name)}]`, map, textOrBytes);
  return {
    get(name) {
      const map = maps.get(name);
      return map === undefined ? undefined : toBytes(map);
    },
  };
}

export interface PreflightRequest extends Request {
  allow: string[];
  sourceMaps: SourceMaps;
  active: Active | Promise<Active>;
  database: Uint8Array | undefined;
}

/** Starts to read the active deployment, since a file map may change after the call. Progress is the artifact's alone. */
export function toPreflightRequest(options: PreflightOptions | undefined, reading?: Reading): PreflightRequest {
  const { allow = [], active, database, sourceMaps = {}, ...rest } = checkOptions(options, PREFLIGHT_OPTIONS);
  const request = toValidateRequest(rest);
  const quietly = { ...(reading ?? rest), onProgress: undefined };
  return {
    ...request,
    allow: [...allow],
    sourceMaps: toSourceMaps(sourceMaps),
    active: active && toActive(read(active, toRequest({}), "deep", quietly, "options.active")),
    database,
  };
}

export interface Running extends ReadOptions {
  /** Unlike a signal, this can stop the rules while they run. */
  isAborted?: () => boolean;
}

/** The report as the engine writes it. `reading` must keep the files for `"preflight"`. */
export async function preflightParts(
  reading: Promise<Source>,
  request: PreflightRequest,
  options?: Running,
): Promise<string[]> {
  const [source, given] = await Promise.all([reading.catch(reportOf), request.active, loadPreflight()]);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return callPreflight((api) => api.completeRefusal(JSON.stringify(source), request.allow));
  announce(source, options);
  const handover = await callAsync((api) => api.handover(source, request, isUnsealed(source, request)));
  const active = accepted(given, request);
  options?.signal?.throwIfAborted();
  return callPreflight(
    (api, meter) =>
      api.preflight(source, request, request.allow, request.sourceMaps, handover, active, request.database, meter),
    options?.isAborted,
  );
}

export const preflightSource = (...call: Parameters<typeof preflightParts>): Promise<Report> =>
  preflightParts(...call).then(toReport);
