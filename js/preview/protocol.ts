// What the element and its worker say to each other.

import type { CapUsage, Diff, DiffSide, Options, Progress, Report, Route, RuleExplanation, Summary } from "../index.ts";
import type { Reached } from "../site.ts";
import type { Packed } from "./events.ts";
import type { FolderFile, TarballSource } from "./source.ts";

/** The artifact under preview, or the deployment that it would replace. */
export type Role = "next" | "active";

export type CheckOptions = Pick<Options, "tier" | "app" | "contract">;

export interface Explained {
  report: Report;
  /** For each rule that has a finding. */
  explanations: Map<string, RuleExplanation>;
}

export type Cap = Omit<CapUsage, "id" | "rule">;

export interface Sizes extends Pick<Summary, "folders"> {
  caps: Cap[];
  files: { path: string; size: number }[];
}

export interface Checked extends Explained {
  /** Null for a rejected artifact. */
  summary: Summary | null;
  /** Null if the files could not be listed. */
  sizes: Sizes | null;
}

/** A first deployment's has no active side. */
export type Review = Diff<DiffSide | null>;

/** The diff, or the report that says why the active deployment cannot be compared. `hash` is the next artifact's. */
export type Compared = { hash: string } & ({ diff: Review } | { rejected: Report });

/** What a request reaches, or the page that it would reach if it named one of that page's actions. */
export type Matched = Reached | { page: Extract<Route, { kind: "page" }> };

/** What the artifact would replace: the active deployment that the worker holds, nothing, or one that is not known. */
export type Over = "active" | "nothing" | "unknown";

export interface Calls {
  check: { request: { options: CheckOptions }; answer: Checked };
  preflight: { request: { options: CheckOptions; over: Over }; answer: Explained };
  compare: { request: { options: CheckOptions; over: Exclude<Over, "unknown"> }; answer: Compared };
  match: { request: { options: CheckOptions; method: string; url: string }; answer: Matched };
  pack: { request: object; answer: Omit<Packed, "activeHash"> };
}

export type Call = { [Name in keyof Calls]: { name: Name } & Calls[Name]["request"] }[keyof Calls];

export type ToWorker =
  /** A folder arrives empty, and its files follow. */
  | { role: Role; source: TarballSource | { name: string; files: FolderFile[] } }
  | { role: Role; files: FolderFile[] }
  | { ticket: number; call: Call };

export type Failure = { failure: string } | { unreadable: Role };

export type FromWorker = { ticket: number } & ({ progress: Progress } | { answer: unknown } | Failure);

/** A browser refuses to read a file that was rewritten or removed after it was chosen. */
export class UnreadableError extends Error {
  readonly role: Role;

  constructor(role: Role) {
    super("its files have changed or cannot be read; choose it again");
    this.role = role;
  }
}
