// "@renox/artifact/preflight". It is an entry of its own, so that only a program that imports it carries preflight.wasm.

import { read } from "./input/read.ts";
import { preflightSource, toPreflightRequest } from "./preflight-source.ts";
import type { ArtifactReport, Input, PreflightOptions, Report } from "./types.ts";

export type { PreflightOptions };

/**
 * Says whether an artifact will deploy and serve: `validate`'s report, with what the control plane would refuse and
 * what the worker's own engines make of the code, the templates and the migrations. None of the artifact's code is run.
 *
 * A bad artifact gives a report. Only misuse, an aborted signal, a failing stream or a fault of the engine rejects.
 */
export function preflight(input: Input, options?: PreflightOptions): Promise<ArtifactReport>;
export async function preflight(input: Input, options?: PreflightOptions): Promise<Report> {
  const request = toPreflightRequest(options);
  return preflightSource(read(input, request, "preflight", options), request, options);
}
