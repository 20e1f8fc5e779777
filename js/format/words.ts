// What every format says of a report. Users' text in it is still to be escaped.

import type { Finding, Report } from "../types.ts";
import { counted, size, total } from "./amounts.ts";
import type { Placed } from "./places.ts";

/** A T rule's field is only the deploy API's name for the whole upload. */
const fieldOf = ({ rule, field }: Finding) => (rule.startsWith("T") ? undefined : field);

const MOMENTS: Record<NonNullable<Finding["when"]>, string> = {
  upload: "at upload",
  activation: "at activation",
  request: "on a request",
};

/** What follows a finding's reason, each with its label. */
export function notesOf({ when, routes, help }: Finding): [label: string, text: string][] {
  const notes = Object.entries({ when: when && `fails ${MOMENTS[when]}`, routes: routes?.join(", "), help });
  return notes.filter((note): note is [string, string] => Boolean(note[1]));
}

export const reasonWithNotes = (finding: Finding) =>
  [finding.reason, ...notesOf(finding).map(([label, text]) => `(${label}: ${text})`)].join(" ");

export function location({ finding, place: { file, isExact } }: Placed): string {
  const { path, module, line, column } = finding;
  const field = fieldOf(finding);
  const position = [isExact ? file : (module ?? path), line, column].filter((part) => part !== undefined).join(":");
  return [position, field && `(${field})`, !isExact && file && (position ? `in ${file}` : file)]
    .filter(Boolean)
    .join(" ");
}

/** For a format that shows the file and position by itself: all else that the finding says, on one line. */
export function describe({ finding, place }: Placed): string {
  const { path, module, line } = finding;
  const inside = place.isExact || path === undefined ? undefined : [module ?? path, line].filter(Boolean).join(":");
  return [inside, fieldOf(finding), reasonWithNotes(finding)].filter(Boolean).join(": ");
}

/** "V1, V2, V3, V5" as "V1 to V3, V5". */
function inRanges(skipped: Report["skipped"]): string {
  const runs: string[][] = [];
  for (const rule of new Set(skipped.map(({ rule }) => rule))) {
    const run = runs.at(-1);
    const previous = `${rule[0]}${Number(rule.slice(1)) - 1}`;
    if (run?.at(-1) === previous) run.push(rule);
    else runs.push([rule]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run)).join(", ");
}

/** A line for each reason. */
function byReason(skipped: Report["skipped"]): string[] {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  return reasons.map((reason) => `skipped ${inRanges(skipped.filter((row) => row.reason === reason))}: ${reason}`);
}

function inOneLine(skipped: Report["skipped"]): string[] {
  const lines = byReason(skipped);
  return lines.length > 1 ? [`skipped, wholly or in part: ${inRanges(skipped)} (--format json says why)`] : lines;
}

/**
 * What was skipped for lack of an option has no bearing on a finding, so it matters only as a limit of the verdict
 * "valid". With no finding at all, nothing that was skipped needs a line of its own.
 */
export function skippedLines({ ok, skipped, warnings }: Report): string[] {
  if (ok && warnings.length === 0) return inOneLine(skipped);
  const notAskedFor = skipped.filter(({ option }) => option !== undefined);
  const others = skipped.filter(({ option }) => option === undefined);
  return [...byReason(others), ...(ok ? inOneLine(notAskedFor) : [])];
}

/** Whether the input was not read whole because of its size or its number of files. */
export function isOverCap({ hash, violations }: Report): boolean {
  return hash === null && violations.some(({ rule }) => ["T2", "T3", "T5", "V5"].includes(rule));
}

/** `refused` is for a valid artifact whose warnings are denied. */
export type Verdict = "valid" | "refused" | "invalid";

export function verdictOf({ ok, warnings }: Report, denyWarnings: boolean): Verdict {
  if (!ok) return "invalid";
  return denyWarnings && warnings.length > 0 ? "refused" : "valid";
}

export function tally(report: Report, denyWarnings: boolean): string {
  const violations = total(report.violations);
  const warnings = total(report.warnings);
  return [
    violations > 0 && counted(violations, "violation"),
    warnings > 0 && counted(warnings, denyWarnings ? "denied warning" : "warning"),
    report.fileCount > 0 && `${counted(report.fileCount, "file")}, ${size(report.sizeBytes)}`,
  ]
    .filter(Boolean)
    .join(", ");
}
