import type { Report, Tier } from "../index.js";
import type { PreviewSource, SourceLoader } from "./source.js";
declare const Base: {
    new (): HTMLElement;
    prototype: HTMLElement;
};
/** `<renox-artifact-preview>`: checks an artifact in the browser and shows what deploying it would do. */
export declare class RenoxArtifactPreview extends Base {
    #private;
    static readonly observedAttributes: readonly string[];
    /** The tenant's tier, whose limits the artifact must keep to. Reflects the `tier` attribute. */
    get tier(): Tier | null;
    set tier(tier: Tier | null | undefined);
    /** The app that the artifact must be for. Reflects the `app` attribute. */
    get app(): string | null;
    set app(app: string | null | undefined);
    /** The report on show, if there is one. */
    get report(): Report | null;
    /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
    load(source: PreviewSource | SourceLoader): void;
    /** Sets the active deployment, which every valid artifact is then compared with. Null removes it. */
    compareWith(source: PreviewSource | SourceLoader | null): void;
    /** Stops the check or the comparison that is running, if any. */
    cancel(): void;
    /** Forgets the artifact and its report. The active deployment stays. */
    clear(): void;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(_name: string, before: string | null, after: string | null): void;
}
export {};
