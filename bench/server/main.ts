// `bun bench/server/main.ts [uploads]`: the example endpoint on loopback, under Bun and then Node, with 50 uploads at a
// time of which every tenth is costly. It fails on a wrong verdict, a valid upload that is refused, or a long block.
// The apps take turns, so each upload after an app's first is judged over its active deployment.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { bundleForNode } from "../for-node.ts";
import { MIB, times } from "../limits/trial.ts";
import { scratch } from "../scratch.ts";
import { median, printTable } from "../timing.ts";
import type { Sample } from "./host.ts";
import { ACCEPTED, costlyUploads, ordinaryUploads, type Upload } from "./uploads.ts";

const UPLOADS = Number(process.argv[2] ?? 700);
/** Each sends at least twice, in a short run too. */
const APPS = Math.min(Math.ceil(UPLOADS / 2), 100);
const AT_A_TIME = 50;
const MAX_BLOCK_MS = 100;
/** No upload starts later than this, and none is awaited for longer. */
const MAX_MS = 240_000;
/** The run is cut into this many equal times, each with its peak of memory. */
const PERIODS = 8;

async function* slowly(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  const size = Math.ceil(bytes.length / 20);
  for (let start = 0; start < bytes.length; start += size) yield sleep(100, bytes.subarray(start, start + size));
}

async function verdictOn({ app, tarball, hash, isSlow }: Upload, activeHash: string, origin: string): Promise<string> {
  const response = await fetch(new URL(`/apps/${app}/deployments`, origin), {
    method: "POST",
    headers: { "x-renox-artifact-hash": hash, "x-renox-active-hash": activeHash },
    // Bun takes an async iterable, which the DOM's types do not know.
    body: isSlow ? (slowly(tarball) as unknown as BodyInit) : tarball,
    signal: AbortSignal.timeout(MAX_MS),
  });
  const answer: { hash?: string; error?: { code: string; details?: { rule: string }[] } } = await response.json();
  if (response.status === 201 && answer.hash === hash) return ACCEPTED;
  return answer.error?.details?.[0]?.rule ?? `${response.status} ${answer.error?.code}`;
}

async function start(runtime: string, script: string) {
  const env = { ...process.env, PORT: "0", STORE: join(scratch, runtime) };
  const server = spawn(runtime, [script], { env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const lines = createInterface(server.stdout);
  const [origin] = await Promise.race([once(lines, "line"), once(server, "exit")]);
  if (typeof origin !== "string") throw new Error(`the server did not start under ${runtime}`);
  const samples: Sample[] = [];
  lines.on("line", (line) => samples.push(JSON.parse(line)));
  return { server, origin, samples };
}

function peaksOf(samples: Sample[]): string {
  const size = Math.ceil(samples.length / PERIODS);
  const periods = times(Math.ceil(samples.length / size), (index) => samples.slice(index * size, (index + 1) * size));
  return periods.map((period) => Math.max(...period.map(({ residentMiB }) => residentMiB)).toFixed(0)).join(", ");
}

async function measure(runtime: string, script: string, plan: Upload[]): Promise<string[]> {
  const { server, origin, samples } = await start(runtime, script);
  const [started, queue, waits, wrong] = [performance.now(), plan.values(), [] as number[], [] as Upload[]];
  /** Gives the hash that is active afterwards. */
  const send = async (upload: Upload, activeHash = "") => {
    const sent = performance.now();
    const verdict = await verdictOn(upload, activeHash, origin).catch(String);
    waits.push(performance.now() - sent);
    if (verdict !== upload.verdict) {
      console.error(`${runtime}, ${upload.name}: ${verdict}, not ${upload.verdict}`);
      wrong.push(upload);
      process.exitCode = 1;
    }
    return verdict === ACCEPTED ? upload.hash : activeHash;
  };
  const activeHashes = new Map<string, Promise<string>>();
  const tenant = async () => {
    for (const upload of queue) {
      if (performance.now() - started > MAX_MS) return;
      const sending = Promise.resolve(activeHashes.get(upload.app)).then((activeHash) => send(upload, activeHash));
      activeHashes.set(upload.app, sending);
      await sending;
    }
  };
  await Promise.all(times(AT_A_TIME, tenant));
  const seconds = (performance.now() - started) / 1000;
  // For the sample that covers the last answers.
  await sleep(1500);
  server.kill();
  const longestMs = Math.max(...samples.map(({ blockMs }) => blockMs));
  if (longestMs > MAX_BLOCK_MS) process.exitCode = 1;
  return [
    runtime,
    `${waits.length} in ${seconds.toFixed(0)} s`,
    String(wrong.length),
    String(wrong.filter(({ verdict }) => verdict === ACCEPTED).length),
    `${(median(waits) / 1000).toFixed(1)} s`,
    `${longestMs > MAX_BLOCK_MS ? "FAILED: " : ""}${longestMs.toFixed(0)} ms`,
    peaksOf(samples),
  ];
}

const costly = await costlyUploads(Math.ceil(APPS / 10));
const ordinary = ordinaryUploads(APPS - costly.length);
printTable("The costly uploads, each alone", [
  ["Upload", "MiB as sent", "Verdict", "CPU seconds"],
  ...costly.map(({ name, tarball, verdict, cpuSeconds }) => [
    name,
    (tarball.length / MIB).toFixed(1),
    verdict,
    cpuSeconds.toFixed(1),
  ]),
]);

const round = costly.flatMap((upload, index) => [upload, ...ordinary.slice(index * 9, (index + 1) * 9)]);
const plan = times(UPLOADS, (index) => round[index % round.length]).filter((upload) => upload !== undefined);
const host = bundleForNode("server/host");
printTable(`The example endpoint, with ${AT_A_TIME} uploads at a time`, [
  ["Runtime", "Uploads", "Wrong verdicts", "Valid but refused", "Median wait", "Longest block", "Peak MiB over time"],
  await measure("bun", host, plan),
  await measure("node", host, plan),
]);
