// A report as the command prints it.

import { aBoolean, aString, check, checkOptions, type Expectation, oneOf } from "../arguments.ts";
import type { Report } from "../types.ts";
import { renderGithub } from "./github.ts";
import { renderMarkdown } from "./markdown.ts";
import { coloured, plain } from "./paint.ts";
import { checkWhereabouts, type Whereabouts } from "./places.ts";
import { renderSarif } from "./sarif.ts";
import { renderText } from "./text.ts";

export const REPORT_FORMATS = ["text", "sarif", "github", "markdown"] as const;

export interface FormatOptions extends Whereabouts {
  /** The default is `text`. */
  format?: (typeof REPORT_FORMATS)[number] | undefined;
  /** Whether text has a terminal's colours. The default is false. */
  color?: boolean | undefined;
  /** Words the verdict for a caller who fails on warnings too. */
  denyWarnings?: boolean | undefined;
}

const OPTIONS: Record<keyof FormatOptions, Expectation> = {
  format: oneOf(...REPORT_FORMATS),
  name: aString,
  folder: aString,
  tarball: aString,
  fileOf: ["a function", (value) => typeof value === "function"],
  project: aString,
  color: aBoolean,
  denyWarnings: aBoolean,
};

function isReport(value: unknown): boolean {
  const { ok, violations, warnings, skipped } = (value ?? {}) as Partial<Report>;
  return typeof ok === "boolean" && [violations, warnings, skipped].every(Array.isArray);
}

/** The command's own output for a report, with no final line break. It needs no engine, so it works before `init`. */
export function formatReport(report: Report, options?: FormatOptions): string {
  check("report", report, ["a report", isReport]);
  const { format = "text", color = false, denyWarnings = false, ...whereabouts } = checkOptions(options, OPTIONS);
  checkWhereabouts(whereabouts);
  const checked = { ...whereabouts, report };
  switch (format) {
    case "text":
      return renderText(checked, color ? coloured : plain, denyWarnings);
    case "sarif":
      return renderSarif([checked], true);
    case "github":
      return renderGithub(checked, denyWarnings);
    case "markdown":
      return renderMarkdown(checked, denyWarnings);
  }
}
