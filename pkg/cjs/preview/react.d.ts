import type * as React from "react";
import type { PreviewEventMap, RenoxArtifactPreview } from "./index.js";
export * from "./index.js";
type Settings = {
    [Name in "tier" | "app" | "contract" | "preflight"]?: RenoxArtifactPreview[Name] | undefined;
};
/** React 19 listens to a custom element's event under `on` and its exact name. */
type Listeners = {
    [Type in keyof PreviewEventMap as `on${Type}`]?: ((event: PreviewEventMap[Type]) => void) | undefined;
};
type Props = React.DetailedHTMLProps<React.HTMLAttributes<RenoxArtifactPreview>, RenoxArtifactPreview> & Settings & Listeners;
declare module "react" {
    namespace JSX {
        interface IntrinsicElements {
            "renox-artifact-preview": Props;
        }
    }
}
