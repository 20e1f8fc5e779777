// Where a finding is among the user's own files.

import type { Finding, Report } from "../types.ts";

/** Where the artifact is. Paths have forward slashes; GitHub reads them from the repository's root. */
export interface Whereabouts {
  /** What the verdict calls the artifact. The default is `folder` or `tarball`. */
  name?: string | undefined;
  /** The folder that holds the artifact's files, which goes before each finding's path. */
  folder?: string | undefined;
  /** The tarball that holds them, on which the findings are then placed. `-` is one that is no file. */
  tarball?: string | undefined;
  /** For a finding whose file is elsewhere, such as the lock, that file. */
  fileOf?: ((finding: Finding) => string | undefined) | undefined;
  /** The folder of the app's own sources, which goes before each `source.path`. */
  project?: string | undefined;
}

export interface Place {
  /** The file to open or annotate, if there is one. */
  file: string | undefined;
  /** Whether that is the very file of the finding, so that its line and column apply. */
  isExact: boolean;
}

export interface Checked extends Whereabouts {
  report: Report;
}

export function checkWhereabouts({ folder, tarball }: Whereabouts): void {
  if (folder !== undefined && tarball !== undefined)
    throw new TypeError("options.folder and options.tarball exclude each other");
}

export const nameOf = ({ name, folder, tarball }: Whereabouts) => name ?? folder ?? tarball ?? "artifact";

/** The place of a file of the artifact, or without `path` of the whole. */
export function placeOfPath({ folder = ".", tarball }: Whereabouts, path: string | undefined): Place {
  if (tarball !== undefined) return { file: tarball === "-" ? undefined : tarball, isExact: false };
  const prefix = `${folder || "."}/`.replace(/\/\/$/, "/").replace(/^\.\//, "");
  return { file: path === undefined ? folder : prefix + path, isExact: true };
}

export type Severity = "error" | "warning";

export interface Placed {
  severity: Severity;
  finding: Finding;
  place: Place;
  /** The same finding at its place in the artifact. Present if `finding` and `place` point into the user's source. */
  built?: Placed;
}

/** Moves a finding to the line that its author wrote, if that is known. */
function atSource(built: Placed, project = "."): Placed {
  const { path: _, module, line, column, excerpt, span, source, ...rest } = built.finding;
  if (!source) return built;
  return { ...built, finding: { ...rest, ...source }, place: placeOfPath({ folder: project }, source.path), built };
}

export function findingsOf(checked: Checked): Placed[] {
  const placed = (severity: Severity) => (finding: Finding) => {
    const file = checked.fileOf?.(finding);
    const place = file === undefined ? placeOfPath(checked, finding.path) : { file, isExact: true };
    // The line of a finding in an eszip is its module's, and not the archive's.
    const isExact = place.isExact && finding.module === undefined;
    return atSource({ severity, finding, place: { ...place, isExact } }, checked.project);
  };
  return [...checked.report.violations.map(placed("error")), ...checked.report.warnings.map(placed("warning"))];
}
