// What an example says about itself, in the tags of its `$comment`.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Contract, Tier } from "@renox/artifact";
import { messageOf } from "./check.ts";
import { artifactIn, type Example } from "./layout.ts";

export interface Claims {
  /** The rule that an invalid example breaks, or any other words for a schema-level fault. */
  expect: string | undefined;
  /** The rules that a valid example illustrates. */
  shows: string[];
  /** The rules that warn about it. */
  warns: string[];
  contract: Contract | undefined;
  tier: Tier | undefined;
  /** Whether only the deep checks find its fault. */
  needsDeep: boolean;
  /** A file to fill with spaces in memory, so that an example of a size limit stays small on disk. */
  pad: { path: string; bytes: number } | undefined;
}

/** The broken folders of the contract's section 7. The platform's copies do not state their rule. */
export const BROKEN_FOLDERS: ReadonlyMap<string, string> = new Map([
  ["broken-artifact", "V2"],
  ["broken-templates-artifact", "V14"],
  ["broken-module-migrations-artifact", "V19"],
  ["broken-override-artifact", "V20"],
  ["broken-policies-artifact", "V24"],
  ["broken-feed-artifact", "V26"],
]);

export const isRule = (expectation: string) => /^[VTH]\d+$/.test(expectation);

function commentOf(example: Example): string {
  const path = example.form === "folder" ? join(artifactIn(example).path, "manifest.json") : example.path;
  try {
    if (!statSync(path).isFile()) throw new Error("it is not a regular file");
    const document: { $comment?: unknown } | null = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    return typeof document?.$comment === "string" ? document.$comment : "";
  } catch (error) {
    throw new Error(`the $comment cannot be read: ${messageOf(error)}`);
  }
}

export function claimsOf(example: Example): Claims {
  const comment = commentOf(example);
  const tag = (name: string, form: RegExp, advice: string) => {
    const value = new RegExp(`\\[${name}:([^\\]]*)\\]`).exec(comment)?.[1]?.trim();
    if (value !== undefined && !form.test(value)) throw new Error(`[${name}: ${value}] should give ${advice}`);
    return value;
  };
  const rules = (name: string) => tag(name, /^[VTH]\d+(, [VTH]\d+)*$/, "rules, such as V7, V8")?.split(", ") ?? [];
  const [path, bytes] = tag("pad", /^\S+ to \d{1,9}$/, "<path> to <bytes>")?.split(" to ") ?? [];
  return {
    expect: tag("expect", /./, "a rule") ?? BROKEN_FOLDERS.get(example.name),
    shows: rules("shows"),
    warns: rules("warns"),
    // The engine refuses an unknown one, and lists those that it knows.
    contract: tag("contract", /./, "a version") as Contract | undefined,
    tier: tag("tier", /^(free|paid)$/, "free or paid") as Tier | undefined,
    needsDeep: tag("needs", /^deep$/, "deep") !== undefined,
    pad: path === undefined ? undefined : { path, bytes: Number(bytes) },
  };
}
