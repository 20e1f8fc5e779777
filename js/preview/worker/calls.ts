// What the worker does for each call.

import {
  type Artifact,
  contentHash,
  diff,
  explain,
  Folder,
  inspect,
  pack,
  type Report,
  unpack,
  validate,
} from "../../index.ts";
import { withMaskedManifest } from "../../masked.ts";
import { preflight } from "../../preflight.ts";
import { reportOf } from "../../validate.ts";
import type { Packed } from "../events.ts";
import type { Checked, CheckOptions, Compared, Explained } from "../protocol.ts";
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

export async function runPreflight(next: Held, options: CheckOptions, onProgress: OnProgress): Promise<Explained> {
  const running = next.read(onProgress).then((artifact) => preflight(artifact, { ...options, onProgress }));
  return explained(await running.catch(reportOf));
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

export async function packForUpload(next: Held, onProgress: OnProgress): Promise<Packed> {
  const artifact = await next.read(onProgress);
  const tarball = new Blob([pack(await unpack(artifact), { gzip: true })], { type: "application/gzip" });
  return { tarball, hash: contentHash(artifact) };
}
