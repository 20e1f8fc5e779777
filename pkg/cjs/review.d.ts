import type { ContractOptions, Diff, DiffSide, Input, ReadOptions, Summary, Tier } from "./types.js";
export interface InspectOptions extends ReadOptions, ContractOptions {
    /** The tier that limits are clamped to. The default is `paid`. */
    tier?: Tier | undefined;
}
/** Files and sizes, routes, modules, migrations and settings. Throws `RejectedError` for an invalid artifact. */
export declare function inspect(input: Input, options?: InspectOptions): Promise<Summary>;
type DiffOptions = ReadOptions & ContractOptions;
/**
 * What deploying `next` over `active` changes, and whether that is safe. With null for `active`, it reviews a first
 * deployment. Throws `RejectedError` if either is invalid.
 */
export declare function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
export declare function diff(active: Input | null, next: Input, options?: DiffOptions): Promise<Diff<DiffSide | null>>;
export declare function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
/** The canonical listing, of which the content hash is the SHA-256: a line of `sha256sum` for each file. */
export declare function listing(input: Input, options?: ReadOptions): Promise<string>;
/** The schema that the artifact's policies are validated against, in Cedar's own syntax. They need not be valid. */
export declare function cedarSchema(input: Input, options?: ReadOptions & ContractOptions): Promise<string>;
export {};
