// Has the engine judge one example, and compares its report with what the example claims.

import { readFileSync } from "node:fs";
import { type Finding, type Options, type Report, validate, validateDocument } from "@renox/artifact";
import { readFiles, validatePath } from "@renox/artifact/node";
import { describe } from "./check.ts";
import { type Claims, claimsOf, isRule } from "./claims.ts";
import { artifactIn, type Example } from "./layout.ts";

export interface Mode {
  deep: boolean;
  /** This project's own standard: an invalid example breaks one stated rule, and every warning is announced. */
  strict: boolean;
}

async function padded(folder: string, { path, bytes }: NonNullable<Claims["pad"]>) {
  const files = new Map<string, Uint8Array>(await readFiles(folder));
  const start = files.get(path);
  if (!start || start.length > bytes) throw new Error(`there is no ${path} of at most ${bytes} bytes to pad`);
  const whole = new Uint8Array(bytes).fill(0x20);
  whole.set(start);
  return files.set(path, whole);
}

async function reportOn(example: Example, { contract, tier, pad }: Claims, deep: boolean): Promise<Report> {
  const options: Options = { contract, deep, tier };
  if (example.form === "document") return validateDocument(example.kind, readFileSync(example.path), options);
  const { path, hash } = artifactIn(example);
  const stored = await validatePath(path, { ...options, expectedHash: hash });
  return pad && stored.ok ? validate(await padded(path, pad), options) : stored;
}

function rejectionProblems(example: Example, violations: Finding[], { expect }: Claims, strict: boolean): string[] {
  if ((strict || example.form === "folder") && !isRule(expect ?? "")) {
    return ["its $comment names no rule, as [expect: V8] would"];
  }
  if (violations.length === 0) return ["it is valid"];
  if (expect === undefined) return [];
  const isExpected = ({ rule, keyword }: Finding) => (isRule(expect) ? rule === expect : keyword !== undefined);
  if (!violations.some(isExpected)) {
    return [`expected ${isRule(expect) ? expect : "a schema-level fault"}, but found:`, ...violations.map(describe)];
  }
  // A broken folder is still named by its hash, unless the hash is what it breaks.
  return violations
    .filter((finding) => !isExpected(finding) && (strict || finding.rule === "V2"))
    .map((finding) => `it also breaks ${describe(finding)}`);
}

function warningProblems(warnings: Finding[], { warns }: Claims, strict: boolean): string[] {
  const surplus = strict ? warnings.filter(({ rule }) => !warns.includes(rule)) : [];
  const missing = warns.filter((rule) => !warnings.some((warning) => warning.rule === rule));
  return [
    ...surplus.map((warning) => `it gets the warning ${describe(warning)}`),
    ...missing.map((rule) => `it gets no warning of ${rule}`),
  ];
}

export async function verdictProblems(example: Example, { deep, strict }: Mode): Promise<string[]> {
  const claims = claimsOf(example);
  if (example.valid && claims.expect !== undefined) return [`it is named as valid, but expects ${claims.expect}`];
  const { violations, warnings } = await reportOn(example, claims, deep);
  const mustPass = example.valid || (claims.needsDeep && !deep);
  return [
    ...(mustPass ? violations.map(describe) : rejectionProblems(example, violations, claims, strict)),
    ...warningProblems(warnings, claims, strict),
  ];
}
