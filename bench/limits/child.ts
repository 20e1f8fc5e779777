// Runs one trial under Node, from the files that main.ts wrote, and prints an `Outcome`.

import { readFileSync } from "node:fs";
import {
  createRouter,
  type DocumentKind,
  diff,
  type Finding,
  inspect,
  type Report,
  seal,
  validate,
  validateDocument,
} from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { preflight } from "@renox/artifact/preflight";

import type { Call } from "./trial.ts";

export type Size = [path: string, size: number];

/** A subject without its bytes, which lie one after another in a second file. */
export type Plan =
  | { active: Size[]; sizes: Size[]; call: Call | undefined; lock: string | undefined }
  | { upload: boolean; stalls: boolean }
  | { document: DocumentKind }
  | { folder: string };

export interface Outcome {
  violations: Finding[];
  warnings: Finding[];
  cpuSeconds: number;
  addedMiB: number;
  /** Without `manifest`, which is the input's own text. */
  reportBytes: number;
}

async function* stalling(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield bytes;
  await new Promise(() => {});
}

type Files = Map<string, Uint8Array>;
type Verdict = Pick<Report, "violations" | "warnings">;

const CALLS: Record<Exclude<Call, "preflight">, (files: Files, active: Files) => unknown> = {
  diff: (files, active) => diff(active, files),
  inspect: (files) => inspect(files),
  createRouter: (files) => createRouter(files.get("manifest.json") ?? ""),
  seal: (files) => seal(files, { recordExports: true }),
};

async function run(plan: Plan, bytes: Uint8Array): Promise<Verdict> {
  if ("folder" in plan) return validatePath(plan.folder);
  if ("document" in plan) return validateDocument(plan.document, bytes);
  if ("upload" in plan) {
    if (plan.stalls) return validate(stalling(bytes), { timeoutMs: 200 });
    return validate(bytes, plan.upload ? { stage: "upload", tier: "paid", expectedHash: "0".repeat(64) } : {});
  }
  let start = 0;
  const take = ([path, size]: Size) => {
    start += size;
    return [path, bytes.subarray(start - size, start)] as const;
  };
  const [active, files] = [new Map(plan.active.map(take)), new Map(plan.sizes.map(take))];
  if (!plan.call) return validate(files, { lock: plan.lock });
  if (plan.call === "preflight") return preflight(files);
  await CALLS[plan.call](files, active);
  return { violations: [], warnings: [] };
}

const [planFile = "", bytesFile = ""] = process.argv.slice(2);
const [plan, bytes] = [JSON.parse(readFileSync(planFile, "utf8")) as Plan, readFileSync(bytesFile)];
// The kernel's high-water mark. `maxRSS` would start from that of the parent, which built the input.
const peakMiB = () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) / 1024;
const [before, peakBefore] = [process.cpuUsage(), peakMiB()];
const report = await run(plan, bytes);
const { user, system } = process.cpuUsage(before);
const outcome: Outcome = {
  violations: report.violations,
  warnings: report.warnings,
  cpuSeconds: (user + system) / 1e6,
  addedMiB: peakMiB() - peakBefore,
  reportBytes: Buffer.byteLength(JSON.stringify({ ...report, manifest: null })),
};
console.log(JSON.stringify(outcome));
