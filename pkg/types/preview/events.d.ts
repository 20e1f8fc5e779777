import type { Diff, Report, Summary } from "../index.js";
import type { PreviewSource } from "./source.js";
export interface ReportDetail {
    report: Report;
    /** What will be deployed. Null for a rejected artifact. */
    summary: Summary | null;
    /** What was checked, for the upload that follows. */
    source: PreviewSource;
}
/** What to upload. */
export interface Packed {
    /** A gzipped tar archive. */
    tarball: Blob;
    /** Its content hash, for the header `x-renox-artifact-hash`. */
    hash: string;
    /** The hash of the active deployment that it was checked against, for `x-renox-active-hash`. Null if there was none. */
    activeHash: string | null;
}
/** The element's events. All of them bubble, and cross shadow roots. */
export interface PreviewEventMap {
    /** The `deployable` property has changed. */
    "renox-deployable": CustomEvent<{
        deployable: boolean;
    }>;
    /** The contract's check has ended, with either verdict. The comparison and preflight come after it. */
    "renox-report": CustomEvent<ReportDetail>;
    /** A valid artifact has been compared with the active deployment. */
    "renox-diff": CustomEvent<{
        diff: Diff;
        active: PreviewSource;
        next: PreviewSource;
    }>;
    /** The last report no longer holds: another check has started, or the element was cleared. */
    "renox-reset": CustomEvent<null>;
    /** A check, preflight or a comparison could not run. A rejected artifact is a report, not an error. */
    "renox-error": CustomEvent<{
        error: unknown;
    }>;
}
