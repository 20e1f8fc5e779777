// Where a finding is among the user's own files.

import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { findRoot } from "../node/walk.ts";
import type { Finding, Report } from "../types.ts";
import { STDIN } from "./inputs.ts";

export interface Place {
  /** The file to open or annotate; absent for standard input. */
  file?: string;
  /** Whether that is the very file of the finding, so that its line and column apply. */
  isExact: boolean;
}

export interface Checked {
  /** The argument, as given. */
  input: string;
  report: Report;
  placeOf(finding: Finding): Place;
}

/** With forward slashes and, inside the working directory, relative: as code hosts and editors want it. */
function forTools(file: string): string {
  const fromHere = relative(".", file);
  return (fromHere.split(sep)[0] === ".." || isAbsolute(fromHere) ? file : fromHere || ".").split(sep).join("/");
}

function rootOf(folder: string): string {
  const real = realpathSync.native(folder);
  try {
    return join(folder, relative(real, findRoot(real)));
  } catch {
    // A folder that is too large to list has no findings in particular files.
    return folder;
  }
}

/** `isDocument` says that a file is a JSON document rather than a tarball. */
export function checked(input: string, report: Report, { isDocument = false, lock = "" } = {}): Checked {
  const hasFindings = report.violations.length + report.warnings.length > 0;
  const root = hasFindings && input !== STDIN && statSync(input).isDirectory() ? rootOf(input) : undefined;
  const placeOf = ({ path, rule }: Finding): Place => {
    if (lock && rule === "V17" && path === "renox.lock") return { file: forTools(lock), isExact: true };
    if (root !== undefined) return { file: forTools(join(root, path ?? "")), isExact: true };
    return input === STDIN ? { isExact: false } : { file: forTools(input), isExact: isDocument };
  };
  return { input, report, placeOf };
}

export type Severity = "error" | "warning";

export function findingsOf({ violations, warnings }: Report): (readonly [Severity, Finding])[] {
  return [
    ...violations.map((finding) => ["error", finding] as const),
    ...warnings.map((finding) => ["warning", finding] as const),
  ];
}

/** A T rule's field is only the deploy API's name for the whole upload. */
export const fieldOf = ({ rule, field }: Finding) => (rule.startsWith("T") ? undefined : field);

/** For a format that shows the file and position by itself: all else that the finding says, on one line. */
export function describe(finding: Finding, { isExact }: Place): string {
  const { path, line, reason, help } = finding;
  const inside = isExact || path === undefined ? undefined : [path, line].filter(Boolean).join(":");
  return [inside, fieldOf(finding), reason].filter(Boolean).join(": ") + (help ? ` (help: ${help})` : "");
}
