// Preflight of a source: the contract's report from the engine, completed by preflight.wasm.

import { checkOptions, type Expectation } from "./arguments.ts";
import { callPreflight, loadPreflight } from "./engine/preflight.ts";
import { toReport } from "./engine/report.ts";
import type { Source } from "./input/source.ts";
import { OPTIONS, type Request, toRequest } from "./options.ts";
import type { PreflightOptions, ReadOptions, Report } from "./types.ts";
import { contractReport } from "./validate.ts";

export const PREFLIGHT_OPTIONS: Record<keyof PreflightOptions, Expectation> = {
  ...OPTIONS,
  allow: ["an array of finding ids", (value) => Array.isArray(value) && value.every((id) => typeof id === "string")],
};

export interface PreflightRequest extends Request {
  allow: string[];
}

export function toPreflightRequest(options: PreflightOptions | undefined): PreflightRequest {
  const { allow = [], ...rest } = checkOptions(options, PREFLIGHT_OPTIONS);
  return { ...toRequest(rest), allow: [...allow] };
}

/** `reading` must keep the files for `"preflight"`. */
export async function preflightSource(
  reading: Promise<Source>,
  request: PreflightRequest,
  options?: ReadOptions,
): Promise<Report> {
  const [{ source, parts }] = await Promise.all([contractReport(reading, request, options), loadPreflight()]);
  options?.signal?.throwIfAborted();
  return completeReport(source, parts, request);
}

/** Adds preflight's findings to the contract's report. There is no source for an input that was refused unread. */
export async function completeReport(
  source: Source | undefined,
  parts: string[],
  request: PreflightRequest,
): Promise<Report> {
  await loadPreflight();
  return toReport(await callPreflight((api, journal) => api.preflight(source, request, request.allow, parts, journal)));
}
