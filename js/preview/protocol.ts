// What the element and its worker say to each other.

import type { Decision, Diff, Progress, Report, RuleExplanation, ServedFile, Summary, Tier } from "../index.ts";
import type { FolderFile, TarballSource } from "./source.ts";

/** The artifact under preview, or the deployment that it would replace. */
export type Role = "next" | "active";

export interface CheckOptions {
  tier: Tier | undefined;
  app: string | undefined;
}

export interface Checked {
  report: Report;
  /** Null for a rejected artifact. */
  summary: Summary | null;
  /** For each rule that has a finding. */
  explanations: Map<string, RuleExplanation>;
}

/** The diff, or the report that says why the active deployment cannot be compared. */
export type Compared = { diff: Diff } | { rejected: Report };

export type Matched = { file: ServedFile } | { decision: Decision };

export interface Calls {
  check: { request: CheckOptions; answer: Checked };
  compare: { request: object; answer: Compared };
  match: { request: { method: string; url: string }; answer: Matched };
}

export type Call = { [Name in keyof Calls]: { name: Name } & Calls[Name]["request"] }[keyof Calls];

export type ToWorker =
  /** A folder arrives empty, and its files follow. */
  | { role: Role; source: TarballSource | { name: string; files: FolderFile[] } }
  | { role: Role; files: FolderFile[] }
  | { ticket: number; call: Call };

export type FromWorker = { ticket: number } & ({ progress: Progress } | { answer: unknown } | { failure: string });
