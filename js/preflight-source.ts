// Preflight of a source: the engine gives the contract's verdict, and preflight.wasm completes it.

import { checkOptions, type Expectation } from "./arguments.ts";
import { call, callAsync } from "./engine/engine.ts";
import { callPreflight, loadPreflight } from "./engine/preflight.ts";
import { toReport } from "./engine/report.ts";
import type { Source } from "./input/source.ts";
import { isUnsealed, type Request, toValidateRequest, VALIDATE_OPTIONS } from "./options.ts";
import type { PreflightOptions, ReadOptions, Report } from "./types.ts";
import { announce, reportOf } from "./validate.ts";

export const PREFLIGHT_OPTIONS: Record<keyof PreflightOptions, Expectation> = {
  ...VALIDATE_OPTIONS,
  allow: ["an array of finding ids", (value) => Array.isArray(value) && value.every((id) => typeof id === "string")],
};

export interface PreflightRequest extends Request {
  allow: string[];
}

export function toPreflightRequest(options: PreflightOptions | undefined): PreflightRequest {
  const { allow = [], ...rest } = checkOptions(options, PREFLIGHT_OPTIONS);
  return { ...toValidateRequest(rest), allow: [...allow] };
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
  const [source] = await Promise.all([reading.catch(reportOf), loadPreflight()]);
  call((api) => api.checkRequest(request));
  if ("ok" in source) return callPreflight((api) => api.completeRefusal(JSON.stringify(source), request.allow));
  announce(source, options);
  const handover = await callAsync((api) => api.handover(source, request, isUnsealed(source, request)));
  options?.signal?.throwIfAborted();
  return callPreflight(
    (api, meter) => api.preflight(source, request, request.allow, handover, meter),
    options?.isAborted,
  );
}

export const preflightSource = (...call: Parameters<typeof preflightParts>): Promise<Report> =>
  preflightParts(...call).then(toReport);
