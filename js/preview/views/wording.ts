// The verdict in words, for the screen and for a screen reader alike.

import { isOverCap } from "../../format/words.ts";
import type { ChangeLevel, Finding, Report } from "../../index.ts";
import { counted, grouped, messageOf, total } from "../format.ts";
import type { IconName } from "../icons.ts";
import type { Review } from "../protocol.ts";
import { InvalidActiveError } from "../session.ts";
import type { PreviewSource } from "../source.ts";
import {
  dueSteps,
  finalReport,
  findingsOf,
  resultOf,
  type State,
  type Step,
  type Unfinished,
  type Verdict,
  verdictOf,
} from "../state.ts";
import type { Tone } from "./parts.ts";

interface Headline {
  text: string;
  tone: Tone;
  icon: IconName;
}

const failure = (text: string): Headline => ({ text, tone: "danger", icon: "cross" });

const CHECKING: Headline = { text: "Checking the artifact", tone: "neutral", icon: "dots" };

const HEADLINES: Record<Verdict, Headline> = {
  nothing: { ...CHECKING, text: "" },
  pending: { ...CHECKING, text: "Valid artifact" },
  rejected: failure("Artifact rejected"),
  upload: failure("The upload will be refused"),
  activation: failure("Activation will fail"),
  request: failure("Visitors will get errors"),
  blocked: failure("The deployment is blocked"),
  unfinished: { text: "Not ready to deploy", tone: "warning", icon: "exclamation" },
  passed: { text: "Ready to deploy", tone: "success", icon: "check" },
};

const STEP_NAMES: Record<Step, string> = {
  check: "The check",
  preflight: "Preflight",
  comparison: "The comparison with the active deployment",
};

const FAILURES: Record<Step, string> = {
  check: "The artifact could not be checked:",
  preflight: "Preflight could not run:",
  comparison: "The active deployment could not be compared:",
};

/** Green is for an artifact that has passed preflight. */
export function headline(state: State): Headline {
  const verdict = verdictOf(state);
  if (verdict === "pending" && !state.check) return CHECKING;
  if (verdict === "passed" && !state.settings.runsPreflight) return { ...HEADLINES.pending, icon: "check" };
  return HEADLINES[verdict];
}

export function tally({ violations, warnings }: Report): string {
  const broken = violations.length > 0 ? counted(total(violations), "violation") : "No violations";
  return `${broken}, ${warnings.length > 0 ? counted(total(warnings), "warning") : "no warnings"}`;
}

export function diffTally({ changes }: Review): string {
  if (changes.length === 0) return "no changes";
  const atLevel = (level: ChangeLevel) => total(changes.filter((change) => change.level === level));
  const notable = (["blocking", "flagged"] as const)
    .filter(atLevel)
    .map((level) => `${grouped(atLevel(level))} ${level}`);
  return [counted(total(changes), "change"), ...notable].join(", ");
}

/** What was found. Only a final report that nothing contradicts may say that there is no violation. */
function found(state: State, report: Report): string {
  const isFinal = report === finalReport(state);
  if (!report.ok) return isFinal ? tally(report) : `${tally(report)} so far`;
  if (verdictOf(state) === "blocked") return "A change from the active deployment blocks it";
  return isFinal ? tally(report) : "The contract accepts it";
}

function outstanding(state: State): string | false {
  const [due] = dueSteps(state);
  if (due) return `${STEP_NAMES[due]} is running.`;
  if (!state.settings.runsPreflight) return "Preflight is off.";
  return !finalReport(state) && "Preflight has not finished.";
}

/** The line under the headline: what was found, and what is still to come. */
export function subline(state: State): string {
  const report = findingsOf(state)?.report;
  if (!report) return "";
  const rest = outstanding(state);
  return rest ? `${found(state, report)}. ${rest}` : found(state, report);
}

/** What the new migrations do to the code that serves until the switch. */
export function activeCodeFindings({ preflight }: State): Finding[] {
  return resultOf(preflight)?.report.warnings.filter(({ id }) => id === "breaks-active-code") ?? [];
}

export type Note = [title: string, text: string];

export function whyUnfinished([step, outcome]: [Step, Unfinished]): Note {
  if (outcome.status === "cancelled") return [`${STEP_NAMES[step]} was cancelled.`, ""];
  if (outcome.status !== "failed") return [`${STEP_NAMES[step]} was stopped`, "when the preview left the page."];
  if (!(outcome.error instanceof InvalidActiveError)) return [FAILURES[step], messageOf(outcome.error)];
  const { report } = outcome.error;
  const [first] = report.violations;
  const example = first ? ` The first is ${first.rule}${first.path ? ` in ${first.path}` : ""}: ${first.reason}` : "";
  return ["The active deployment is not a valid artifact.", `${tally(report)}.${example}`];
}

export function isEmptyFolder(source: PreviewSource): boolean {
  return "files" in source && Array.from(source.files).length === 0;
}

/** Advice on what the user chose, which the engine cannot give: it was the wrong thing, or another would show more. */
export function adviceOnChoice({ check }: State): Note | undefined {
  const checked = resultOf(check);
  if (!checked || checked.report.ok) return undefined;
  const { source, report } = checked;
  if (isEmptyFolder(source)) return ["The folder is empty.", "Build the app, then choose the build's folder."];
  if ("tarball" in source && source.name.endsWith(".json") && report.hash === null) {
    return [
      `${source.name} alone is not an artifact.`,
      "Choose the folder that holds it, or a tarball of that folder.",
    ];
  }
  if ("tarball" in source && isOverCap(report)) {
    return [
      "The tarball was not read past the cap.",
      "To see what takes the room, choose the folder that it was made of.",
    ];
  }
  return undefined;
}
