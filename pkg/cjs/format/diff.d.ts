import type { Diff, DiffSide } from "../types.js";
import { type Whereabouts } from "./places.js";
export interface FormatDiffOptions extends Pick<Whereabouts, "folder" | "tarball"> {
    /** The default is `text`. */
    format?: "text" | "github" | "markdown" | undefined;
    /** Whether text has a terminal's colours. The default is false. */
    color?: boolean | undefined;
    /** Words the verdict for a caller who fails on flagged changes too. */
    denyFlagged?: boolean | undefined;
}
/** The command's own output for a diff, with no final line break. It needs no engine, so it works before `init`. */
export declare function formatDiff(diff: Diff<DiffSide | null>, options?: FormatDiffOptions): string;
