// The checks of an examples folder: each example, the hello route table, and that the set is complete.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type RouteTable, ruleNames, validateDocument } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { type Check, describe, failure, messageOf } from "./check.ts";
import { BROKEN_FOLDERS, type Claims, claimsOf, isRule } from "./claims.ts";
import {
  artifactIn,
  type Entry,
  type Example,
  type FolderExample,
  findExamples,
  HELLO,
  HELLO_TABLE,
  NAMING,
} from "./layout.ts";
import { type Mode, verdictProblems } from "./verdict.ts";

/** The valid folders of the contract's section 7. */
const WORKED_EXAMPLES = [HELLO, "notes-artifact", "shop-artifact", "modules-artifact", "f5-artifact"];

/** For labels and counts. The example's own check says why its claims cannot be read. */
function readableClaims(example: Example): Claims | undefined {
  try {
    return claimsOf(example);
  } catch {
    return undefined;
  }
}

function labelOf(example: Example, deep: boolean): string {
  const { expect, needsDeep } = readableClaims(example) ?? {};
  const { label, valid, form } = example;
  const named = form === "folder" && expect !== "V2" ? " and is named by its hash" : "";
  if (valid) return `${label} passes${named}`;
  if (needsDeep && !deep) return `${label} passes without the deep checks${named}`;
  if (expect === undefined) return `${label} is refused${named}`;
  return `${label} breaks ${isRule(expect) ? expect : "the schema"}${named}`;
}

async function helloTableProblems(hello: FolderExample): Promise<string[]> {
  const bytes = readFileSync(join(hello.path, HELLO_TABLE));
  const { violations } = validateDocument("route-table", bytes);
  if (violations.length > 0) return violations.map(describe);
  const { entries }: RouteTable = JSON.parse(new TextDecoder().decode(bytes));
  if (!entries.some(({ status }) => status === "active")) return ["it has no active entry"];
  const { hash } = await validatePath(artifactIn(hello).path, { deep: false });
  return entries
    .filter((entry) => entry.deployment_hash !== hash)
    .map((entry) => `${entry.hostname} points at ${entry.deployment_hash}, not at ${hash}`);
}

function coverageProblems(examples: Example[]): string[] {
  const claims = (valid: boolean) =>
    examples.filter((example) => example.valid === valid).flatMap((example) => readableClaims(example) ?? []);
  const shown = new Set(claims(true).flatMap(({ shows }) => shows));
  const broken = new Set(claims(false).map(({ expect }) => expect));
  return ruleNames()
    .filter((rule) => rule.startsWith("V"))
    .flatMap((rule) => [
      ...(shown.has(rule) ? [] : [`no valid example has [shows: ${rule}]`]),
      ...(broken.has(rule) ? [] : [`no invalid example has [expect: ${rule}]`]),
    ]);
}

function completenessChecks(examples: Example[]): Check[] {
  const names = new Set(examples.map(({ name }) => name));
  const missing = [...WORKED_EXAMPLES, ...BROKEN_FOLDERS.keys()].filter((name) => !names.has(name));
  return [
    {
      label: "the contract's worked examples are all here",
      problems: () => missing.map((name) => `${name} is missing`),
    },
    { label: "every rule has a valid and an invalid example", problems: () => coverageProblems(examples) },
  ];
}

function checksOf(entry: Entry, mode: Mode): Check[] {
  if (entry.form === "misnamed") return [failure(`${entry.label} is named as an example`, NAMING)];
  const verdict = { label: labelOf(entry, mode.deep), problems: () => verdictProblems(entry, mode) };
  if (entry.form !== "folder" || entry.name !== HELLO) return [verdict];
  const label = `${entry.label}/${HELLO_TABLE} points at its artifact`;
  return [verdict, { label, problems: () => helloTableProblems(entry) }];
}

export function exampleChecks(folder: string, mode: Mode): Check[] {
  let entries: Entry[];
  try {
    entries = findExamples(folder, { shared: !mode.strict });
  } catch (error) {
    return [failure(`${folder} holds examples`, messageOf(error))];
  }
  if (entries.length === 0) return [failure(`${folder} holds examples`, `there are none: ${NAMING}`)];
  return [
    ...entries.flatMap((entry) => checksOf(entry, mode)),
    ...(mode.strict ? completenessChecks(entries.filter((entry) => entry.form !== "misnamed")) : []),
  ];
}
