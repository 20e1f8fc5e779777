// An upload endpoint for a control plane to copy, and to give its own authentication, tiers and storage.
//
//   STORE=artifacts bun docs/examples/upload-server.ts
//   curl --data-binary @artifact.tgz -H "x-renox-artifact-hash: $(renox-artifact hash artifact.tgz)" \
//     http://127.0.0.1:3000/apps/shop/deployments

import { mkdir, mkdtemp, readdir, rename, rmdir, unlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorResponse, notFoundResponse, RejectedError, rejectionResponse, unpack } from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";

/** The folder for accepted artifacts. Without one, they are only checked. */
const STORE = process.env.STORE;
/** This bounds the memory, since an upload that is to be stored holds up to 100 MiB until it is answered. */
const MAX_OPEN_UPLOADS = 64;

const pool = createPool({ deadlineMs: 120_000 });
// Compiles the wasm now, rather than on the first upload.
await pool.preflight({});
let openUploads = 0;

/**
 * The artifact appears whole or not at all, and one that is there stays. Its files are numbered, and `paths.txt` has a
 * line for each: as a tree, a valid upload could ask for 300,000 folders, or for a name that the disk refuses.
 */
async function store(folder: string, files: Map<string, Uint8Array>): Promise<void> {
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}.`);
  try {
    await writeFile(join(draft, "paths.txt"), [...files.keys()].join("\n"));
    for (const [index, bytes] of [...files.values()].entries()) await writeFile(join(draft, String(index)), bytes);
    await rename(draft, folder);
  } catch (error) {
    // Node's recursive `rm` starts on all files at once, which holds the event loop.
    for (const name of await readdir(draft)) await unlink(join(draft, name));
    await rmdir(draft);
    if ((error as NodeJS.ErrnoException).code !== "ENOTEMPTY") throw error;
  }
}

async function deploy(request: Request, app: string, requestId: string): Promise<Response> {
  const options = { stage: "upload", signal: request.signal } as const;
  // The body is read once, as it arrives, and no further than its first violation.
  const artifact = await pool.open(request, { ...options, keepFiles: Boolean(STORE) });
  // Without the header, V2 refuses the upload and names its hash.
  const expectedHash = request.headers.get("x-renox-artifact-hash") ?? "";
  const report = await pool.preflight(artifact, { ...options, expectedHash, app, tier: "free" });
  if (!report.ok) return rejectionResponse(report, { requestId });

  if (STORE) await store(join(STORE, report.hash), await unpack(artifact));
  return Response.json({ hash: report.hash }, { status: 201, headers: { "x-renox-request-id": requestId } });
}

async function answer(request: Request): Promise<Response> {
  const requestId = crypto.randomUUID();
  const app = /^\/apps\/([^/]+)\/deployments$/.exec(new URL(request.url).pathname)?.[1];
  if (request.method !== "POST" || !app) return notFoundResponse({ requestId, accept: request.headers.get("accept") });
  if (openUploads >= MAX_OPEN_UPLOADS) return errorResponse("RENOX_BUSY", { requestId });
  openUploads++;
  try {
    return await deploy(request, app, requestId);
  } catch (error) {
    if (error instanceof RejectedError) return rejectionResponse(error.report, { requestId });
    // A client that has left is no fault of the server's, and reads no answer.
    if (request.signal.aborted) return new Response(null, { status: 499 });
    console.error(requestId, error);
    const isOverdue = error instanceof DOMException && error.name === "TimeoutError";
    return errorResponse(isOverdue ? "RENOX_BUSY" : "RENOX_INTERNAL", { requestId });
  } finally {
    openUploads--;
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
