import type { ContractOptions, Diff, DiffSide, Input, ReadOptions } from "./types.js";
type DiffOptions = ReadOptions & ContractOptions;
/**
 * What deploying `next` over `active` changes, for a reviewer; it runs nothing. With null for `active`, it reviews a
 * first deployment. Throws `RejectedError` if either is invalid.
 */
export declare function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
export declare function diff(active: Input | null, next: Input, options?: DiffOptions): Promise<Diff<DiffSide | null>>;
export declare function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
export {};
