// What a pool's threads send back.

import { toParts, toReport } from "../engine/report.ts";
import { EngineError, messageOf, RejectedError } from "../errors.ts";
import type { Report } from "../types.ts";

/** A manifest of this length is parsed in a few milliseconds, but a valid one can have a million objects. */
const MAX_EAGER_MANIFEST_CHARS = 256 * 1024;

interface ReportText {
  parts: string[];
  /** In place of the manifest's part, as bytes that move between threads at no cost. */
  longManifest?: Uint8Array<ArrayBuffer>;
}

/** Errors go as data, since a copy of an error has neither its class nor its fields. */
export type Answer =
  { report: ReportText; isThrown: boolean } | { result: unknown } | { misuse: string } | { failure: string };

export function reportAnswer(parts: string[], isThrown = false): Answer {
  const [report = "", manifest = ""] = parts;
  if (manifest.length <= MAX_EAGER_MANIFEST_CHARS) return { report: { parts }, isThrown };
  return { report: { parts: [report], longManifest: new TextEncoder().encode(manifest) }, isThrown };
}

export function errorAnswer(error: unknown): Answer {
  if (error instanceof RejectedError) return reportAnswer(toParts(error.report), true);
  if (error instanceof TypeError) return { misuse: error.message };
  return { failure: messageOf(error) };
}

export const buffersOf = (answer: Answer): ArrayBuffer[] =>
  "report" in answer && answer.report.longManifest ? [answer.report.longManifest.buffer] : [];

/** A long manifest holds the thread of only a caller who reads it. */
function reportOf({ parts, longManifest }: ReportText): Report {
  if (!longManifest) return toReport(parts);
  let parsed: unknown;
  return Object.defineProperty(toReport(parts), "manifest", {
    get: () => (parsed ??= JSON.parse(new TextDecoder().decode(longManifest))),
    set(value: unknown) {
      Object.defineProperty(this, "manifest", { value, writable: true });
    },
  });
}

export function resultOf(answer: Answer): unknown {
  if ("misuse" in answer) throw new TypeError(answer.misuse);
  if ("failure" in answer) throw new EngineError(answer.failure);
  if ("result" in answer) return answer.result;
  const report = reportOf(answer.report);
  if (answer.isThrown) throw new RejectedError(report);
  return report;
}
