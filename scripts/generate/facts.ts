// What crates/generate tells of the Rust sources.

import type { ErrorInfo, RuleExplanation } from "../../js/types.ts";
import { capture } from "../run.ts";

export interface Limit {
  name: string;
  /** The lines of its doc comment. */
  docs: string[];
  value: number;
}

export interface Declaration {
  name: string;
  docs: string | null;
  text: string;
}

export interface Facts {
  contracts: string[];
  errors: ErrorInfo[];
  findingIds: string[];
  limits: { docs: string[]; limits: Limit[] }[];
  rules: RuleExplanation[];
  types: Declaration[];
}

export function readFacts(): Facts {
  return JSON.parse(capture("cargo", ["run", "--quiet", "--package", "renox-artifact-generate", "--features", "run"]));
}

/** Only rustdoc can follow these. */
export const withoutLinks = (docs: string) => docs.replaceAll(/\[(`[^`]+`)\](\([^)]+\))?/g, "$1");
