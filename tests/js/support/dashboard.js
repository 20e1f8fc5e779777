// A dashboard made of the code in docs/preview.md, in front of the example endpoint.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { ROOT } from "./disk.js";

const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm" };
const ELEMENT = "/pkg/preview/index.js";
const IMPORTS = { imports: { "@renox/artifact/preview": ELEMENT, "@renox/artifact/preview/react": ELEMENT } };
const DEPLOYMENTS = "/apps/fjord-ferries/deployments";

/** The first block of code in that language. */
export function documented(language) {
  const manual = readFileSync(join(ROOT, "docs/preview.md"), "utf8");
  return manual.split(`\n\`\`\`${language}\n`)[1].split("\n```\n")[0];
}

const pageOf = (body) =>
  `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify(IMPORTS)}</script>${body}`;

async function startEndpoint() {
  const server = spawn(join(ROOT, "node_modules/.bin/bun"), ["docs/examples/upload-server.ts"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0", NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  return { server, origin: String(greeting).match(/http:\/\/127\.0\.0\.1:\d+/)[0] };
}

/**
 * Gives the function that serves a dashboard until its test ends. On what that gives, `answerActive(response)` answers
 * for the active deployment and may be replaced, and `uploads` lists the endpoint's statuses.
 */
export function useDashboard() {
  let endpoint;
  after(async () => (await endpoint)?.server.kill());

  return async (t, answerActive, html = `${documented("html")}<script type="module">${documented("js")}</script>`) => {
    const dashboard = { answerActive, uploads: [] };
    const server = createServer(async (request, response) => {
      const { url, method, headers } = request;
      if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end(pageOf(html));
      if (url === `${DEPLOYMENTS}/active`) return dashboard.answerActive(response);
      if (url === DEPLOYMENTS) {
        endpoint ??= startEndpoint();
        const relay = (answer) => {
          dashboard.uploads.push(answer.statusCode);
          answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        };
        return request.pipe(forward((await endpoint).origin + url, { method, headers }, relay));
      }
      const file = url.startsWith("/pkg/") && (await readFile(join(ROOT, url)).catch(() => false));
      response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" }).end(file || "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    return Object.assign(dashboard, { url: `http://127.0.0.1:${server.address().port}/` });
  };
}
