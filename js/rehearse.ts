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

/** The report as the engine writes it. `reading` must keep the files for `"preflight"`. */
export async function preflightParts(
  reading: Promise<Source>,
  request: PreflightRequest,
  options?: ReadOptions,
): Promise<string[]> {
  const [{ source, parts }] = await Promise.all([contractReport(reading, request, options), loadPreflight()]);
  options?.signal?.throwIfAborted();
  return completeParts(source, parts, request);
}

export const preflightSource = (...call: Parameters<typeof preflightParts>): Promise<Report> =>
  preflightParts(...call).then(toReport);

/** Adds preflight's findings to the contract's report. There is no source for an input that was refused unread. */
export async function completeParts(
  source: Source | undefined,
  parts: string[],
  request: PreflightRequest,
): Promise<string[]> {
  await loadPreflight();
  return callPreflight((api, journal) => api.preflight(source, request, request.allow, parts, journal));
}
