import type { Report } from "./types.js";
/** The input is at fault, and `report` says why. The `validate` calls return that report instead. */
export declare class RejectedError extends Error {
    readonly name = "RejectedError";
    readonly report: Report;
    constructor(report: Report);
}
/** The engine could not be loaded, or stopped before it had a result. It is never a verdict on the input. */
export declare class EngineError extends Error {
    readonly name = "EngineError";
}
/** A pool has as many calls as it takes. Nothing of the input was read, so the call can be made again. */
export declare class QueueFullError extends Error {
    readonly name = "QueueFullError";
}
