// A deploy endpoint for a control plane to copy, and to give its own authentication, tiers and storage.
//
//   STORE=deployments bun docs/examples/upload-server.ts
//   curl --data-binary @artifact.tgz -H "x-renox-artifact-hash: $(renox-artifact hash artifact.tgz)" \
//     -H "x-renox-active-hash: $ACTIVE_HASH" http://127.0.0.1:3000/apps/shop/deployments

import { existsSync, openAsBlob } from "node:fs";
import { mkdir, mkdtemp, open, readFile, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Artifact,
  errorResponse,
  type Finding,
  notFoundResponse,
  RejectedError,
  type Report,
  rejectionResponse,
} from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";
import type { PreflightOptions } from "@renox/artifact/preflight";

/** Each app has a folder here, with a `<hash>.tar` for each deployment, and the hash of the active one in `active`. */
const STORE = process.env.STORE || (await mkdtemp(join(tmpdir(), "renox-deployments-")));
/** This bounds the memory, since an upload holds its tarball, of up to 100 MiB, until it is answered. */
const MAX_OPEN_UPLOADS = 64;
/** How often preflight may run for one upload that allows findings. */
const MAX_RUNS = 10;
/** An app's name becomes a folder's, so it has no dot and no slash. */
const ADDRESS = /^\/apps\/([a-z][a-z0-9-]{0,62})\/deployments(\/active)?$/;

const pool = createPool({ deadlineMs: 120_000 });
// Compiles the wasm now, rather than on the first upload.
await pool.preflight({});
let openUploads = 0;
/** The apps that have an upload between its comparison and its answer. Several processes would need a shared lock. */
const activating = new Set<string>();

const tarballPath = (app: string, hash: string) => join(STORE, app, `${hash}.tar`);

async function activeHashOf(app: string): Promise<string | null> {
  try {
    return await readFile(join(STORE, app, "active"), "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}

/** The file appears whole or not at all. */
async function writeWhole(path: string, chunks: (string | Uint8Array)[]): Promise<void> {
  const draft = `${path}.draft`;
  const file = await open(draft, "w");
  try {
    // Given all the chunks at once, Bun's `writeFile` holds the event loop until they are written.
    for (const chunk of chunks) await file.appendFile(chunk);
    await file.sync();
    await rename(draft, path);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

async function activate(app: string, hash: string, tarball: Uint8Array[]): Promise<void> {
  await mkdir(join(STORE, app), { recursive: true });
  if (!existsSync(tarballPath(app, hash))) await writeWhole(tarballPath(app, hash), tarball);
  await writeWhole(join(STORE, app, "active"), [hash]);
}

/** Reads the body once, as it arrives, and no further than its first violation. The tarball is kept as it was sent. */
async function receive({ body, signal }: Request): Promise<{ artifact: Artifact; tarball: Uint8Array[] }> {
  const tarball: Uint8Array[] = [];
  const keeper = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      tarball.push(chunk);
      next.enqueue(chunk);
    },
  });
  const artifact = await pool.open(body?.pipeThrough(keeper) ?? new Uint8Array(), { stage: "upload", signal });
  return { artifact, tarball };
}

/** The narrowest entry of `allow` that covers a finding. */
const allowanceOf = ({ id, path, module }: Finding) => `${id}:${module === undefined ? path : `code/${module}`}`;

function isAllowed(finding: Finding, asked: string[]): boolean {
  const covers = (entry: string) =>
    entry === finding.id || (/:./.test(entry) && allowanceOf(finding).startsWith(entry));
  return finding.when === "request" && finding.omitted === undefined && asked.some(covers);
}

/**
 * Preflight, where the violations that a tenant has asked to allow count as warnings if they strike only on a request.
 * What was asked for is never passed on, since one id can strike on a request in one file and at activation in another.
 * Only findings that a run has shown are allowed in the next, which then shows any that they were hiding.
 */
async function judge(artifact: Artifact, options: PreflightOptions, asked: string[]): Promise<Report> {
  const allow: string[] = [];
  const warnings = new Map<string, Finding>();
  for (let run = 1; ; run++) {
    const report = await pool.preflight(artifact, { ...options, allow });
    if (report.violations.some(({ id }) => id === "active-unreadable")) throw new Error("the store is damaged");
    const refused = report.violations.filter((finding) => !isAllowed(finding, asked));
    if (refused.length > 0) return Object.assign(report, { violations: refused });
    for (const finding of [...report.violations, ...report.warnings]) warnings.set(JSON.stringify(finding), finding);
    if (report.ok) return Object.assign(report, { warnings: [...warnings.values()] });
    if (run === MAX_RUNS) return report;
    allow.push(...report.violations.map(allowanceOf));
  }
}

/** The catalogue's answer, with each finding whole in `details`: its id, line, help and `when` too. */
async function refusal(report: Report, requestId: string): Promise<Response> {
  const response = rejectionResponse(report, { requestId });
  const { error } = (await response.json()) as { error: { details?: Partial<Finding>[] } };
  // The contract's own violations have no `when`, since they all strike at the upload.
  error.details &&= report.violations.slice(0, error.details.length).map((finding) => ({ when: "upload", ...finding }));
  return Response.json({ error }, { status: response.status, headers: response.headers });
}

async function deploy(request: Request, app: string, requestId: string): Promise<Response> {
  const conflict = (field: string, reason: string) =>
    errorResponse("RENOX_CONFLICT", { requestId, details: [{ field, reason }] });
  // Before the lock is taken, so that a slow sender keeps nobody from deploying.
  const { artifact, tarball } = await receive(request);
  if (activating.has(app)) return conflict("app", "another upload of the app is being activated");
  activating.add(app);
  try {
    const activeHash = await activeHashOf(app);
    if ((request.headers.get("x-renox-active-hash") || null) !== activeHash)
      return conflict("x-renox-active-hash", `the active deployment is ${activeHash ?? "none"}; check against that`);

    const active = activeHash === null ? null : await openAsBlob(tarballPath(app, activeHash));
    // Without the header, V2 refuses the upload and names its hash.
    const hash = request.headers.get("x-renox-artifact-hash") ?? "";
    const options = { stage: "upload", expectedHash: hash, app, tier: "free", active, signal: request.signal } as const;
    const report = await judge(artifact, options, new URL(request.url).searchParams.getAll("allow"));
    if (!report.ok) return await refusal(report, requestId);

    await activate(app, hash, tarball);
    const headers = { "x-renox-request-id": requestId };
    return Response.json({ hash, warnings: report.warnings }, { status: 201, headers });
  } finally {
    activating.delete(app);
  }
}

async function upload(request: Request, app: string, requestId: string): Promise<Response> {
  if (openUploads >= MAX_OPEN_UPLOADS) return errorResponse("RENOX_BUSY", { requestId });
  openUploads++;
  try {
    return await deploy(request, app, requestId);
  } finally {
    openUploads--;
  }
}

async function download(app: string, requestId: string): Promise<Response> {
  const hash = await activeHashOf(app);
  if (hash === null) return notFoundResponse({ requestId });
  const headers = {
    "content-type": "application/octet-stream",
    "cache-control": "no-store",
    "x-renox-artifact-hash": hash,
    "x-renox-request-id": requestId,
  };
  return new Response(await openAsBlob(tarballPath(app, hash)), { headers });
}

async function answer(request: Request): Promise<Response> {
  const requestId = crypto.randomUUID();
  const [, app, isActive] = ADDRESS.exec(new URL(request.url).pathname) ?? [];
  try {
    if (app && isActive && request.method === "GET") return await download(app, requestId);
    if (app && !isActive && request.method === "POST") return await upload(request, app, requestId);
    return notFoundResponse({ requestId, accept: request.headers.get("accept") });
  } catch (error) {
    if (error instanceof RejectedError) return refusal(error.report, requestId);
    // A client that has left is no fault of the server's, and reads no answer.
    if (request.signal.aborted) return new Response(null, { status: 499 });
    console.error(requestId, error);
    const isOverdue = error instanceof DOMException && error.name === "TimeoutError";
    return errorResponse(isOverdue ? "RENOX_BUSY" : "RENOX_INTERNAL", { requestId });
  }
}

export default {
  hostname: "127.0.0.1",
  port: Number(process.env.PORT ?? 3000),
  // Both lie past the package's own limits, so that the answer is the catalogue's and not Bun's.
  maxRequestBodySize: Number.MAX_SAFE_INTEGER,
  idleTimeout: 150,
  fetch: answer,
};
