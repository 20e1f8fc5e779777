// What the preview knows, and all that follows from it. The screen and the host read the same verdict.

import type { Finding, Report } from "../index.ts";
import type { Checked, CheckOptions, Explained, Review } from "./protocol.ts";
import type { PreviewSource } from "./source.ts";
import type { Upload } from "./upload.ts";

export interface Settings {
  options: CheckOptions;
  runsPreflight: boolean;
}

/** What each step of the work gives. They run one at a time, in this order. */
export interface Results {
  check: Checked & { source: PreviewSource };
  /** `active` is null for a first deployment. A rejected artifact has no diff, but preflight needs `active` for it too. */
  comparison: { diff: Review | undefined; active: PreviewSource | null };
  preflight: Explained;
}

export type Step = keyof Results;

export type Interruption = "cancelled" | "detached";

export type Unfinished = { status: Interruption } | { status: "failed"; error: unknown };

export type Outcome<Result> = { status: "done"; result: Result } | Unfinished;

/** A step that has not ended has no outcome. */
export type Outcomes = { readonly [Name in Step]: Outcome<Results[Name]> | undefined };

export interface State extends Outcomes {
  readonly artifact: Upload<PreviewSource> | undefined;
  readonly active: { upload: Upload<PreviewSource | null>; givenBy: "host" | "user" } | undefined;
  readonly settings: Settings;
  readonly isAttached: boolean;
}

/** When a violation strikes, earliest first. */
export const MOMENTS = ["upload", "activation", "request"] as const;
export type Moment = (typeof MOMENTS)[number];

export type Verdict = "nothing" | "rejected" | Moment | "blocked" | "unfinished" | "pending" | "passed";

/** The contract is enforced at the upload, so only preflight's own violations say when they strike. */
export function momentOf(violation: Finding): Moment {
  return violation.when ?? "upload";
}

export function resultOf<Result>(outcome: Outcome<Result> | undefined): Result | undefined {
  return outcome?.status === "done" ? outcome.result : undefined;
}

/** The fullest report so far: preflight's has the contract's findings too. */
export function findingsOf({ check, preflight }: State): Explained | undefined {
  return resultOf(preflight) ?? resultOf(check);
}

/** The report that no step will add to. With preflight off, that is the contract's. */
export function finalReport({ check, preflight, settings }: State): Report | undefined {
  return (settings.runsPreflight ? resultOf(preflight) : resultOf(check))?.report;
}

function requiredSteps({ artifact, active, settings, check, comparison }: State): Step[] {
  const report = resultOf(check)?.report;
  const steps: Step[] = [];
  if (artifact) steps.push("check");
  if (report && active && (report.ok || settings.runsPreflight)) steps.push("comparison");
  // Without the active deployment, preflight would judge another release than the one that is to be made.
  const lacksActive = comparison !== undefined && comparison.status !== "done";
  if (report && settings.runsPreflight && !lacksActive) steps.push("preflight");
  return steps;
}

/** The steps that are still to end. The first is running. */
export function dueSteps(state: State): Step[] {
  return requiredSteps(state).filter((step) => !state[step]);
}

/** The steps that ended without a result, which Retry runs again. */
export function unfinishedSteps(state: State): [Step, Unfinished][] {
  return requiredSteps(state).flatMap((step): [Step, Unfinished][] => {
    const outcome = state[step];
    return outcome && outcome.status !== "done" ? [[step, outcome]] : [];
  });
}

function firstMoment({ violations }: Report): Moment {
  return MOMENTS.find((moment) => violations.some((violation) => momentOf(violation) === moment)) ?? "upload";
}

/** Will it deploy? A fault that is known outranks work that is not done. */
export function verdictOf(state: State): Verdict {
  if (!state.artifact) return "nothing";
  if (resultOf(state.check)?.report.ok === false) return "rejected";
  if (resultOf(state.comparison)?.diff?.blocking) return "blocked";
  const preflight = resultOf(state.preflight)?.report;
  if (preflight?.ok === false) return firstMoment(preflight);
  if (unfinishedSteps(state).length > 0) return "unfinished";
  return dueSteps(state).length > 0 ? "pending" : "passed";
}

export function isDeployable(state: State): boolean {
  return state.isAttached && verdictOf(state) === "passed";
}
