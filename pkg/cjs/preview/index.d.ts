import { RenoxArtifactPreview } from "./element.js";
import type { PreviewEventMap } from "./events.js";
export type { Packed, PreviewEventMap, ReportDetail } from "./events.js";
export type { ActiveLoader, FolderFile, FolderSource, PreviewSource, SourceLoader, TarballSource } from "./source.js";
export { RenoxArtifactPreview };
declare const TAG = "renox-artifact-preview";
declare global {
    interface HTMLElementTagNameMap {
        [TAG]: RenoxArtifactPreview;
    }
    interface GlobalEventHandlersEventMap extends PreviewEventMap {
    }
}
