import type { Report } from "../types.js";
import { type Whereabouts } from "./places.js";
export declare const REPORT_FORMATS: readonly ["text", "sarif", "github", "markdown"];
export interface FormatOptions extends Whereabouts {
    /** The default is `text`. */
    format?: (typeof REPORT_FORMATS)[number] | undefined;
    /** Whether text has a terminal's colours. The default is false. */
    color?: boolean | undefined;
    /** Words the verdict for a caller who fails on warnings too. */
    denyWarnings?: boolean | undefined;
}
/** The command's own output for a report, with no final line break. It needs no engine, so it works before `init`. */
export declare function formatReport(report: Report, options?: FormatOptions): string;
