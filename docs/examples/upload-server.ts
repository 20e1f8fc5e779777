// An upload endpoint for Bun that answers as the control plane would. It has no authentication and stores nothing.
//
//   bun docs/examples/upload-server.ts
//   curl --data-binary @artifact.tgz -H "x-renox-artifact-hash: $(renox-artifact hash artifact.tgz)" \
//     http://127.0.0.1:3000/apps/shop/deployments

import { errorResponse, notFoundResponse, rejectionResponse, validate } from "@renox/artifact";

async function deploy(request: Request, requestId: string): Promise<Response> {
  const app = /^\/apps\/([^/]+)\/deployments$/.exec(new URL(request.url).pathname)?.[1];
  if (request.method !== "POST" || !app) return notFoundResponse({ requestId, accept: request.headers.get("accept") });

  // The body is read as it arrives, and no further than its first violation.
  const report = await validate(request.body ?? new Uint8Array(), {
    stage: "upload",
    app,
    tier: "free",
    // Without the header, V2 refuses the upload and names its hash.
    expectedHash: request.headers.get("x-renox-artifact-hash") ?? "",
    signal: request.signal,
  });

  // H1 is a warning on a developer's machine, but the control plane refuses these files.
  const violations = [...report.violations, ...report.warnings.filter(({ rule }) => rule === "H1")];
  if (violations.length > 0) {
    return rejectionResponse({ ...report, code: report.code ?? "RENOX_DEPLOY_REJECTED", violations }, { requestId });
  }
  return Response.json({ hash: report.hash }, { status: 201, headers: { "x-renox-request-id": requestId } });
}

export default {
  hostname: "127.0.0.1",
  port: Number(process.env.PORT ?? 3000),
  // Both lie past the upload stage's own limits, so that the answer is the catalogue's and not Bun's.
  maxRequestBodySize: Number.MAX_SAFE_INTEGER,
  idleTimeout: 60,
  fetch(request: Request): Promise<Response> {
    const requestId = crypto.randomUUID();
    return deploy(request, requestId).catch((error) => {
      console.error(requestId, error);
      return errorResponse("RENOX_INTERNAL", { requestId });
    });
  },
};
