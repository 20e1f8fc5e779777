// What the worker does for each call.

import {
  type Artifact,
  contentHash,
  diff,
  explain,
  type FindingId,
  Folder,
  type Input,
  inspect,
  pack,
  RejectedError,
  type Report,
  unpack,
  validate,
} from "../../index.ts";
import { withMaskedManifest } from "../../masked.ts";
import { preflight } from "../../preflight.ts";
import { reportOf } from "../../validate.ts";
import type { Calls, Checked, CheckOptions, Compared, Explained } from "../protocol.ts";
import type { Held, OnProgress } from "./held.ts";
import { sizesOfArtifact, sizesOfFolder } from "./sizes.ts";

function explained(report: Report): Explained {
  const rules = new Set([...report.violations, ...report.warnings].map(({ rule }) => rule));
  const explanations = new Map(Array.from(rules, (rule) => [rule, explain(rule)]));
  return { report: withMaskedManifest(report), explanations };
}

export async function check(next: Held, options: CheckOptions, onProgress: OnProgress): Promise<Checked> {
  let artifact: Artifact;
  try {
    artifact = await next.read(onProgress);
  } catch (error) {
    const { input } = next;
    return {
      ...explained(reportOf(error)),
      summary: null,
      sizes: input instanceof Folder ? sizesOfFolder(input) : null,
    };
  }
  const { tier, contract } = options;
  const report = await validate(artifact, { ...options, onProgress });
  const summary = report.ok ? await inspect(artifact, { tier, contract }) : null;
  return { ...explained(report), summary, sizes: sizesOfArtifact(artifact) };
}

/** An input that cannot be read whole is handed over unread, so that preflight reports on it in its own way. */
async function inputOf(held: Held, onProgress: OnProgress): Promise<Input> {
  try {
    return await held.read(onProgress);
  } catch (error) {
    if (error instanceof RejectedError) return held.input;
    throw error;
  }
}

export async function runPreflight(
  active: Held | null | undefined,
  next: Held,
  checkOptions: CheckOptions,
  onProgress: OnProgress,
): Promise<Explained> {
  const options = { ...checkOptions, active: active && (await inputOf(active, onProgress)), onProgress };
  const report = await preflight(await inputOf(next, onProgress), options);
  const has = (id: FindingId) => report.violations.some((violation) => violation.id === id);
  // For a folder, preflight counts a tar entry for each subfolder, but this page's `pack()` writes none. So run it
  // again on a file map. Not after a hash mismatch, for which `unpack` would give no files.
  if (!has("too-many-entries") || has("hash-mismatch")) return explained(report);
  return explained(await preflight(await unpack(await next.read(onProgress)), options));
}

export async function compare(
  active: Held | null,
  next: Held,
  { contract }: CheckOptions,
  onProgress: OnProgress,
): Promise<Compared> {
  const artifact = await next.read(onProgress);
  const hash = contentHash(artifact);
  try {
    return { hash, diff: await diff(active && (await active.read(onProgress)), artifact, { contract }) };
  } catch (error) {
    return { hash, rejected: withMaskedManifest(reportOf(error)) };
  }
}

export async function packForUpload(next: Held, onProgress: OnProgress): Promise<Calls["pack"]["answer"]> {
  const artifact = await next.read(onProgress);
  const tarball = new Blob([pack(await unpack(artifact), { gzip: true })], { type: "application/gzip" });
  return { tarball, hash: contentHash(artifact) };
}
