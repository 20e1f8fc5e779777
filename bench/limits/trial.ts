// What a trial is, and the builders that trials share.

import type { DocumentKind } from "@renox/artifact";
import { Draft } from "../workloads.ts";

export const KIB = 1024;
export const MIB = 1024 * KIB;

export type Content = Uint8Array | string;

export type Files = Iterable<[path: string, content: Content]>;

export type Call = "diff" | "inspect" | "createRouter" | "seal" | "preflight";

export type Subject =
  | { files: Files; lock?: string }
  /** Another call than `validate`. `active` is for `diff`. */
  | { files: Files; call: Call; active?: Files }
  | { tarball: Uint8Array; upload?: boolean; stalls?: boolean }
  | { document: DocumentKind; json: Content }
  | { folder: string };

/** `valid` without a warning, or the rule and id of a finding; after a colon, words that its reason must hold. */
export type Expected = string;

export type Trial = [name: string, expected: Expected, build: () => Subject];

export const VALID = "valid";

export const times = <T>(count: number, item: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => item(index));

export const joined = (count: number, separator: string, item: (index: number) => string) =>
  times(count, item).join(separator);

export const nested = (open: string, inner: string, close: string, depth: number) =>
  open.repeat(depth) + inner + close.repeat(depth);

/** A limit's two trials: the largest size that is accepted, or one close to it, and one far past it. */
export function limit(
  what: string,
  [under, over]: [number, number],
  refusal: Expected,
  build: (size: number) => Subject,
  acceptance: Expected = VALID,
): Trial[] {
  return [
    [`${under.toLocaleString("en")} ${what}`, acceptance, () => build(under)],
    [`${over.toLocaleString("en")} ${what}`, refusal, () => build(over)],
  ];
}

/** The smallest artifact, changed. Nothing validates it here, so it may be as broken as a trial needs. */
export function artifact(change: (draft: Draft) => unknown): { files: Map<string, Content> } {
  const draft = new Draft();
  change(draft);
  if (!draft.files.has("manifest.json")) draft.files.set("manifest.json", JSON.stringify(draft.manifest));
  return { files: draft.files };
}

export const withFile = (path: string, content: Content) => artifact(({ files }) => files.set(path, content));

/** The smallest artifact with more members, given as JSON text, at the top of its manifest. */
export const withMembers = (members: string) =>
  artifact(({ files, manifest }) => files.set("manifest.json", `{${members},${JSON.stringify(manifest).slice(1)}`));
