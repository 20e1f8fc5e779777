// Serves the preview page, and perhaps one artifact, to this machine alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { POLICY, SAMPLE_NAMES, type ServedArtifact } from "../preview/page/site.ts";

export type PreviewArtifact = { name: string; files: Map<string, Uint8Array> } | { name: string; tarball: Uint8Array };

export interface PreviewServerOptions {
  /** The package's `pkg/` folder. */
  packageFolder: string;
  /** 0 takes any free port. */
  port: number;
  /** What the page shows at once. */
  artifact?: PreviewArtifact | undefined;
}

export interface PreviewServer {
  url: string;
  close(): Promise<void>;
}

const ADDRESS = "127.0.0.1";
const PAGE = "/preview/";

const FILES = [
  "/engine.wasm",
  "/cedar.wasm",
  "/preflight.wasm",
  ...["index.html", "icon.svg", "page.css", "page.js", "index.js", "worker.js"].map((name) => PAGE + name),
  ...SAMPLE_NAMES.map((name) => `${PAGE}samples/${name}.json`),
];

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const HEADERS = {
  "Content-Security-Policy": `${POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  // The next run may serve another artifact, or another version, at the same address.
  "Cache-Control": "no-store",
};

// Any port, since a forwarded one differs. The name is what stops a site that points its own at 127.0.0.1.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

type Site = Map<string, Uint8Array>;

function describe(artifact: PreviewArtifact | undefined): ServedArtifact {
  if (!artifact) return null;
  if ("tarball" in artifact) return { name: artifact.name };
  return { name: artifact.name, files: Array.from(artifact.files, ([path, bytes]) => [path, bytes.length]) };
}

/** Everything is read beforehand, so no part of a request ever reaches the file system. */
async function readSite({ packageFolder, artifact }: PreviewServerOptions): Promise<Site> {
  const read = async (path: string) => [path, await readFile(join(packageFolder, path))] as const;
  const site: Site = new Map(await Promise.all(FILES.map(read)));
  site.set(`${PAGE}artifact.json`, Buffer.from(JSON.stringify(describe(artifact))));
  if (artifact) {
    const bytes = "tarball" in artifact ? artifact.tarball : Buffer.concat([...artifact.files.values()]);
    site.set(`${PAGE}artifact.bin`, bytes);
  }
  return site;
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: Uint8Array | string, headers: Record<string, string> = {}) => {
    const content = { "Content-Type": "text/plain; charset=utf-8", "Content-Length": Buffer.byteLength(body) };
    response.writeHead(status, { ...HEADERS, ...content, ...headers });
    response.end(request.method === "HEAD" ? undefined : body);
  };
  const [target = ""] = (request.url ?? "").split("?", 1);
  const path = target === PAGE ? `${PAGE}index.html` : target;
  const body = site.get(path);

  if (!LOOPBACK_HOST.test(request.headers.host ?? "")) send(403, `Open the preview at ${ADDRESS} or localhost.\n`);
  else if (request.method !== "GET" && request.method !== "HEAD") send(405, "Use GET.\n", { Allow: "GET, HEAD" });
  else if (path === "/" || `${path}/` === PAGE) send(302, "", { Location: PAGE });
  else if (body) send(200, body, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
  else send(404, "Not found.\n");
}

/** Rejects with Node's own error, such as `EADDRINUSE`, if it cannot listen. */
export async function startPreviewServer(options: PreviewServerOptions): Promise<PreviewServer> {
  const site = await readSite(options);
  const server = createServer((request, response) => respond(site, request, response));
  await once(server.listen(options.port, ADDRESS), "listening");
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}${PAGE}`,
    async close() {
      const closed = once(server, "close");
      server.close();
      // A browser keeps its connections open, and `close` alone would wait for them.
      server.closeAllConnections();
      await closed;
    },
  };
}
