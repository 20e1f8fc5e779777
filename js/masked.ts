// For the command and the preview, which show and save what calls return exactly, such as a report's manifest.

import { callJson } from "./engine/engine.ts";
import type { Report } from "./types.ts";

/** A copy of plain data, with each secret in its strings masked. */
export function masked<T>(data: T): T {
  return callJson((api) => api.masked(JSON.stringify(data)));
}

/** The rest of a report is masked already. */
export function withMaskedManifest(report: Report): Report {
  return { ...report, manifest: report.manifest && masked(report.manifest) };
}
