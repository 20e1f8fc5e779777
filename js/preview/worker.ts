// The only part of the preview that runs the engine. It reads each source once and keeps it for later calls.

import {
  type Artifact,
  createPublicIndex,
  createRouter,
  diff,
  explain,
  Folder,
  init,
  inspect,
  open,
  type Progress,
  type PublicFiles,
  RejectedError,
  type Report,
  type Router,
  validate,
} from "../index.ts";
import { messageOf } from "./format.ts";
import type { Call, Checked, CheckOptions, Compared, FromWorker, Matched, Role, ToWorker } from "./protocol.ts";

const PROGRESS_INTERVAL_MS = 50;

type OnProgress = (progress: Progress) => void;

interface Serving {
  router: Router;
  files: PublicFiles;
}

interface Held {
  source: Extract<ToWorker, { source: unknown }>["source"];
  artifact?: Promise<Artifact>;
  serving?: Promise<Serving>;
}

const held: Partial<Record<Role, Held>> = {};

function holding(role: Role): Held {
  const slot = held[role];
  if (!slot) throw new Error(`the worker was given no ${role} artifact`);
  return slot;
}

function read(slot: Held, onProgress: OnProgress): Promise<Artifact> {
  const { source } = slot;
  slot.artifact ??= open("tarball" in source ? source.tarball : new Folder(source.name, source.files), { onProgress });
  return slot.artifact;
}

function reportOf(error: unknown): Report {
  if (error instanceof RejectedError) return error.report;
  throw error;
}

function explained(report: Report): Checked["explanations"] {
  const rules = new Set([...report.violations, ...report.warnings].map(({ rule }) => rule));
  return new Map(Array.from(rules, (rule) => [rule, explain(rule)]));
}

async function check({ tier, app }: CheckOptions, onProgress: OnProgress): Promise<Checked> {
  try {
    const artifact = await read(holding("next"), onProgress);
    const report = await validate(artifact, { tier, app, onProgress });
    return { report, summary: report.ok ? await inspect(artifact, { tier }) : null, explanations: explained(report) };
  } catch (error) {
    const report = reportOf(error);
    return { report, summary: null, explanations: explained(report) };
  }
}

async function compare(onProgress: OnProgress): Promise<Compared> {
  const [active, next] = [holding("active"), holding("next")];
  try {
    return { diff: await diff(await read(active, onProgress), await read(next, onProgress)) };
  } catch (error) {
    return { rejected: reportOf(error) };
  }
}

async function serve(artifact: Artifact): Promise<Serving> {
  const [{ manifest }, { publicIndex }] = [await validate(artifact, { deep: false }), await inspect(artifact)];
  if (manifest === null) throw new Error("the artifact has no valid manifest");
  return { router: createRouter(manifest), files: createPublicIndex(publicIndex) };
}

async function match(method: string, url: string, onProgress: OnProgress): Promise<Matched> {
  const slot = holding("next");
  slot.serving ??= read(slot, onProgress).then(serve);
  const { router, files } = await slot.serving;
  const file = files.lookup(method, url);
  return file ? { file } : { decision: router.match(method, url) };
}

async function perform(call: Call, onProgress: OnProgress): Promise<unknown> {
  await init();
  switch (call.name) {
    case "check":
      return check(call, onProgress);
    case "compare":
      return compare(onProgress);
    case "match":
      return match(call.method, call.url, onProgress);
  }
}

function send(message: FromWorker): void {
  postMessage(message);
}

/** An artifact of 10,000 files reports far more often than a page can draw. */
function throttled(ticket: number): OnProgress {
  let due = 0;
  return (progress) => {
    if (progress.phase === "read" && performance.now() < due) return;
    due = performance.now() + PROGRESS_INTERVAL_MS;
    send({ ticket, progress });
  };
}

async function answer(ticket: number, call: Call): Promise<void> {
  try {
    send({ ticket, answer: await perform(call, throttled(ticket)) });
  } catch (error) {
    send({ ticket, failure: messageOf(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("call" in data) answer(data.ticket, data.call);
  else if ("source" in data) held[data.role] = { source: data.source };
  else {
    const { source } = holding(data.role);
    if ("files" in source) source.files.push(...data.files);
  }
});
