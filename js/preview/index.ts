// "@renox/artifact/preview": importing it defines <renox-artifact-preview>.

import { RenoxArtifactPreview } from "./element.ts";
import type { PreviewEventMap } from "./events.ts";

export type { Packed, PreviewEventMap, ReportDetail } from "./events.ts";
export type { ActiveLoader, FolderFile, FolderSource, PreviewSource, SourceLoader, TarballSource } from "./source.ts";
export { RenoxArtifactPreview };

const TAG = "renox-artifact-preview";

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: RenoxArtifactPreview;
  }
  interface GlobalEventHandlersEventMap extends PreviewEventMap {}
}

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, RenoxArtifactPreview);
