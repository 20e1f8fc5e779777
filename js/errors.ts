import type { Report } from "./types.ts";

/** The input is at fault, and `report` says why. The `validate` calls return that report instead. */
export class RejectedError extends Error {
  override readonly name = "RejectedError";
  readonly report: Report;

  constructor(report: Report) {
    const [first, ...others] = report.violations;
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    super(first ? `${first.rule}: ${first.reason}${more}` : "the artifact was rejected");
    this.report = report;
  }
}

/** The engine could not be loaded, or stopped before it had a result. It is never a verdict on the input. */
export class EngineError extends Error {
  override readonly name = "EngineError";
}

/** A pool has as many calls as it takes. Nothing of the input was read, so the call can be made again. */
export class QueueFullError extends Error {
  override readonly name = "QueueFullError";
}

/** @internal */
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
