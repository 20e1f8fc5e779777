import type { Contract, Report, Tier } from "../index.js";
import type { Packed } from "./events.js";
import type { ActiveLoader, PreviewSource, SourceLoader } from "./source.js";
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
    /** The version of the artifact contract to check against. Reflects the `contract` attribute. */
    get contract(): Contract | null;
    set contract(contract: Contract | null | undefined);
    /** `off` leaves preflight out, and its wasm file is never fetched. Reflects the `preflight` attribute. */
    get preflight(): "on" | "off";
    set preflight(preflight: "on" | "off" | null | undefined);
    /** The contract's report on the artifact on show, if there is one. */
    get report(): Report | null;
    /** Whether every check of what is on show has ended and passed. `renox-deployable` tells of each change. */
    get deployable(): boolean;
    /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
    load(source: PreviewSource | SourceLoader): void;
    /** Sets the active deployment, which every artifact is then judged over. Null removes it. */
    compareWith(source: PreviewSource | ActiveLoader | null): void;
    /**
     * The tarball of exactly what was checked, its hash, and that of the active deployment which it was checked against.
     * Rejects unless the element is, and stays, deployable.
     */
    pack(): Promise<Packed>;
    /** Stops the work that is running, if any. The user can retry it. */
    cancel(): void;
    /** Forgets the artifact and its report. The active deployment stays. */
    clear(): void;
    connectedCallback(): void;
    disconnectedCallback(): void;
    attributeChangedCallback(_name: string, before: string | null, after: string | null): void;
}
export {};
