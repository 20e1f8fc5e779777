// `bun bench/limits/main.ts [words…]`: each limit just under and far over, and the costliest inputs below the limits.
// With words, only the trials whose group or name holds one of them. Needs Linux, for the peak memory.

import { spawnSync } from "node:child_process";
import { bundleForNode } from "../for-node.ts";
import { writeFile } from "../scratch.ts";
import { printTable } from "../timing.ts";
import { CEDAR } from "./cedar.ts";
import type { Outcome, Plan, Size } from "./child.ts";
import { CODE } from "./code.ts";
import { DOCUMENTS } from "./documents.ts";
import { MIGRATIONS } from "./migrations.ts";
import { PREFLIGHT } from "./preflight.ts";
import { PRODUCTS } from "./products.ts";
import { TARBALLS } from "./tarballs.ts";
import { TREES } from "./trees.ts";
import { type Content, type Expected, KIB, MIB, type Subject, type Trial, VALID } from "./trial.ts";

/** Memory is what the call adds to a process that already holds its input. */
const BOUND = { cpuSeconds: 5, addedMiB: 512 };
const PREFLIGHT_BOUND = { cpuSeconds: 10, addedMiB: 1024 };
/** A route table may be five times the size of an artifact. */
const ROUTE_TABLE_BOUND = { cpuSeconds: 15, addedMiB: 3072 };
/** Opening the most folders that a valid tree can have is the file system's time, and no upload has so many. */
const DISK_BOUND = { ...BOUND, cpuSeconds: 20 };
/** By the clock, which a busy machine stretches. Then the process is killed. */
const MAX_SECONDS = 120;
const MAX_REPORT_BYTES = 512 * KIB;

const GROUPS: Record<string, Trial[]> = {
  Trees: TREES,
  Tarballs: TARBALLS,
  Documents: DOCUMENTS,
  Code: CODE,
  Migrations: MIGRATIONS,
  Cedar: CEDAR,
  Products: PRODUCTS,
  Preflight: PREFLIGHT,
};

const child = bundleForNode("limits/child");

const toBytes = (content: Content) => (typeof content === "string" ? Buffer.from(content) : content);

function split(subject: Subject): [Plan, Content] {
  if ("folder" in subject) return [subject, ""];
  if ("document" in subject) return [{ document: subject.document }, subject.json];
  if ("tarball" in subject) return [{ upload: !!subject.upload, stalls: !!subject.stalls }, subject.tarball];
  const sides = ["active" in subject ? (subject.active ?? []) : [], subject.files].map((files) =>
    Array.from(files, ([path, content]) => [path, toBytes(content)] as const),
  );
  const [active = [], sizes = []] = sides.map((files) => files.map(([path, bytes]): Size => [path, bytes.length]));
  return [
    {
      sizes,
      active,
      call: "call" in subject ? subject.call : undefined,
      lock: "lock" in subject ? subject.lock : undefined,
    },
    Buffer.concat(sides.flat().map(([, bytes]) => bytes)),
  ];
}

/** The verdict, and whether it is the expected one. A warning counts only if the artifact is otherwise valid. */
function judge({ violations, warnings }: Outcome, expected: Expected): [verdict: string, isRight: boolean] {
  const [kind, words = ""] = expected.split(": ");
  const findings = violations.length > 0 ? violations : warnings;
  const found = findings.find(({ rule, id, reason }) => `${rule} ${id}` === kind && reason.includes(words));
  if (found) return [`${kind}${violations.length > 0 ? "" : " (warning)"}`, true];
  const [first] = findings;
  return first ? [`${first.rule} ${first.id}: ${first.reason.slice(0, 160)}`, false] : [VALID, expected === VALID];
}

function boundOf(plan: Plan): typeof BOUND {
  if ("document" in plan && plan.document === "route-table") return ROUTE_TABLE_BOUND;
  if ("call" in plan && plan.call === "preflight") return PREFLIGHT_BOUND;
  return "folder" in plan ? DISK_BOUND : BOUND;
}

function attempt([name, expected, build]: Trial): string[] {
  const [plan, bytes] = split(build());
  const inputs = [writeFile("plan.json", JSON.stringify(plan)), writeFile("bytes", bytes)];
  const { status, stdout, stderr, error } = spawnSync("node", [child, ...inputs], {
    encoding: "utf8",
    timeout: MAX_SECONDS * 1000,
    killSignal: "SIGKILL",
    maxBuffer: 64 * MIB,
  });
  if (status !== 0) {
    process.exitCode = 1;
    return [name, `FAILED: ${error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? "it crashed"}`, "", "", ""];
  }
  const outcome = JSON.parse(stdout) as Outcome;
  const [verdict, isRight] = judge(outcome, expected);
  const bound = boundOf(plan);
  const cell = (text: string, passes: boolean) => {
    if (!passes) process.exitCode = 1;
    return passes ? text : `FAILED: ${text}`;
  };
  return [
    name,
    cell(verdict, isRight),
    cell(outcome.cpuSeconds.toFixed(2), outcome.cpuSeconds <= bound.cpuSeconds),
    cell(outcome.addedMiB.toFixed(0), outcome.addedMiB <= bound.addedMiB),
    cell((outcome.reportBytes / KIB).toFixed(1), outcome.reportBytes <= MAX_REPORT_BYTES),
  ];
}

const words = process.argv.slice(2);
let hasRun = false;
for (const [group, trials] of Object.entries(GROUPS)) {
  const asked = trials.filter(
    ([name]) => words.length === 0 || words.some((word) => `${group} ${name}`.includes(word)),
  );
  if (asked.length === 0) continue;
  hasRun = true;
  printTable(group, [["Input", "Verdict", "CPU seconds", "Added MiB", "Report KiB"], ...asked.map(attempt)]);
}
if (!hasRun) throw new Error(`no trial is named by ${words.join(" or ")}`);
