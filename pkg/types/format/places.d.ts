import type { Finding, Report } from "../types.js";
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
export declare function checkWhereabouts({ folder, tarball }: Whereabouts): void;
export declare const nameOf: ({ name, folder, tarball }: Whereabouts) => string;
/** The place of a file of the artifact, or without `path` of the whole. */
export declare function placeOfPath({ folder, tarball }: Whereabouts, path: string | undefined): Place;
export type Severity = "error" | "warning";
export interface Placed {
    severity: Severity;
    finding: Finding;
    place: Place;
    /** The same finding at its place in the artifact. Present if `finding` and `place` point into the user's source. */
    built?: Placed;
}
export declare function findingsOf(checked: Checked): Placed[];
