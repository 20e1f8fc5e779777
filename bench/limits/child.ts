// Runs one trial under Node, from the files that main.ts wrote, and prints an `Outcome`.

import { readFileSync } from "node:fs";
import { type DocumentKind, type Finding, type Report, validate, validateDocument } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";

/** A subject without its bytes, which lie one after another in a second file. */
export type Plan =
  | { sizes: [path: string, size: number][]; lock: string | undefined }
  | { upload: boolean; stalls: boolean }
  | { document: DocumentKind }
  | { folder: string };

export interface Outcome {
  violations: Finding[];
  warnings: Finding[];
  cpuSeconds: number;
  peakMiB: number;
  /** Without `manifest`, which is the input's own text. */
  reportBytes: number;
}

async function* stalling(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield bytes;
  await new Promise(() => {});
}

function run(plan: Plan, bytes: Uint8Array): Report | Promise<Report> {
  if ("folder" in plan) return validatePath(plan.folder);
  if ("document" in plan) return validateDocument(plan.document, bytes);
  if ("upload" in plan) {
    if (plan.stalls) return validate(stalling(bytes), { timeoutMs: 200 });
    return validate(bytes, plan.upload ? { stage: "upload", tier: "paid", expectedHash: "0".repeat(64) } : {});
  }
  const files = new Map<string, Uint8Array>();
  let start = 0;
  for (const [path, size] of plan.sizes) {
    files.set(path, bytes.subarray(start, start + size));
    start += size;
  }
  return validate(files, { lock: plan.lock });
}

const [planFile = "", bytesFile = ""] = process.argv.slice(2);
const [plan, bytes] = [JSON.parse(readFileSync(planFile, "utf8")) as Plan, readFileSync(bytesFile)];
const before = process.cpuUsage();
const report = await run(plan, bytes);
const { user, system } = process.cpuUsage(before);
const outcome: Outcome = {
  violations: report.violations,
  warnings: report.warnings,
  cpuSeconds: (user + system) / 1e6,
  // The kernel's high-water mark. `maxRSS` would start from that of the parent, which built the input.
  peakMiB: Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) / 1024,
  reportBytes: Buffer.byteLength(JSON.stringify({ ...report, manifest: null })),
};
console.log(JSON.stringify(outcome));
