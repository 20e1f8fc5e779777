// A dashboard made of the code in docs/preview.md, in front of the example endpoint.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { extname, join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./disk.js";
import { startEndpoint } from "./endpoint.js";

const TYPES = { ".js": "text/javascript", ".wasm": "application/wasm" };
const ELEMENT = "/pkg/preview/index.js";
const IMPORTS = { imports: { "@renox/artifact/preview": ELEMENT, "@renox/artifact/preview/react": ELEMENT } };

/** The first block of code in that language. */
export function documented(language) {
  const manual = readFileSync(join(ROOT, "docs/preview.md"), "utf8");
  return manual.split(`\n\`\`\`${language}\n`)[1].split("\n```\n")[0];
}

const pageOf = (body) =>
  `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify(IMPORTS)}</script>${body}`;

export const snippetPage = () => `${documented("html")}<script type="module">${documented("js")}</script>`;

/** The React recipe. `render(app)` draws it again for another app. */
export function reactPage() {
  const app = `import { createRoot } from "react-dom/client";
    import { StrictMode } from "react";
    const root = createRoot(document.querySelector("main"));
    window.render = (app) => root.render(<StrictMode><Deploy app={app} /></StrictMode>);
    render("fjord-ferries");`;
  const { outputFiles } = buildSync({
    stdin: { contents: documented("tsx") + app, loader: "tsx", resolveDir: ROOT },
    bundle: true,
    write: false,
    format: "esm",
    jsx: "automatic",
    external: ["@renox/artifact/*"],
  });
  return `<main></main><script type="module">${outputFiles[0].text}</script>`;
}

/**
 * Serves a dashboard, with an endpoint of its own, until the test ends. On what it gives, `uploads` lists the endpoint's
 * statuses, and a test may set `answerActive(response)` to answer in the endpoint's place, or `beforeUpload()` to
 * hold an upload on its way.
 */
export async function serveDashboard(t, html = snippetPage()) {
  const endpoint = await startEndpoint("fjord-ferries");
  const dashboard = { endpoint, uploads: [] };
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    if (url === "/") return response.writeHead(200, { "content-type": "text/html" }).end(pageOf(html));
    if (url.endsWith("/active") && dashboard.answerActive) return dashboard.answerActive(response);
    if (url.startsWith("/apps/")) {
      if (method === "POST") await dashboard.beforeUpload?.();
      const relay = (answer) => {
        if (method === "POST") dashboard.uploads.push(answer.statusCode);
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      };
      const forwarded = forward(endpoint.origin + url, { method, headers, agent: false }, relay);
      return request.pipe(forwarded.on("error", () => response.destroy()));
    }
    const file = url.startsWith("/pkg/") && (await readFile(join(ROOT, url)).catch(() => false));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" }).end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close().closeAllConnections();
    return endpoint.stop();
  });
  return Object.assign(dashboard, { url: `http://127.0.0.1:${server.address().port}/` });
}
