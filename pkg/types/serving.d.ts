import { type JsonInput } from "./json-input.js";
import type { HostTable, PublicFiles, Router, SettingsOptions } from "./types/serving.js";
import type { ContractOptions, ManifestInput, Settings } from "./types.js";
/** The matcher of a manifest's routes. Throws `RejectedError` for an invalid manifest. */
export declare function createRouter(manifest: ManifestInput, options?: ContractOptions): Router;
/** The lookup of static files in a public index. Throws `RejectedError` for an invalid index. */
export declare function createPublicIndex(json: JsonInput): PublicFiles;
/** The lookup of host names in a route table. An invalid table is refused whole, by a `RejectedError` with its report. */
export declare function createHostTable(json: JsonInput): HostTable;
/** Limits clamped to the tier, every default filled in, and the resulting headers. Throws `RejectedError` if invalid. */
export declare function effectiveSettings(manifest: ManifestInput, options?: SettingsOptions): Settings;
