import type { ContractOptions, Input, ReadOptions, Summary, Tier } from "./types.js";
export interface InspectOptions extends ReadOptions, ContractOptions {
    /** The tier that limits are clamped to. The default is `paid`. */
    tier?: Tier | undefined;
}
/** Files and sizes, routes, modules, migrations and settings. Throws `RejectedError` for an invalid artifact. */
export declare function inspect(input: Input, options?: InspectOptions): Promise<Summary>;
/** The canonical listing, of which the content hash is the SHA-256: a line of `sha256sum` for each file. */
export declare function listing(input: Input, options?: ReadOptions): Promise<string>;
/** The schema that the artifact's policies are validated against, in Cedar's own syntax. They need not be valid. */
export declare function cedarSchema(input: Input, options?: ReadOptions & ContractOptions): Promise<string>;
