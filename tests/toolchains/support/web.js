// A static host on loopback, and pages of a real Chromium.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Listens until the test ends, and gives the origin. */
export async function listen(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Serves `folder` at `base`. `answers` gives HTML in place of the files of some paths, and may be changed meanwhile.
 * `wasmRequests` lists the wasm files asked for.
 */
export async function serve(t, folder, { base = "/", answers = {}, policy } = {}) {
  const wasmRequests = [];
  const origin = await listen(t, async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.startsWith(base) ? pathname.slice(base.length) : "";
    if (pathname.endsWith(".wasm")) wasmRequests.push(pathname.split("/").at(-1));
    const body = answers[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": path in answers ? "text/html" : (TYPES[extname(path)] ?? "application/octet-stream"),
      "cache-control": "no-store",
      ...(policy && { "content-security-policy": policy }),
    });
    response.end(body);
  });
  return { origin, url: `${origin}${base}index.html`, wasmRequests };
}

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** A loaded page, which closes when the test ends. An error in one of its scripts rejects. */
export async function visit(t, browser, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url, { timeout: 120_000 });
  if (errors.length > 0) throw errors[0];
  return page;
}

export const pageWith = (head) =>
  `<!doctype html><meta charset="utf-8">${head}<renox-artifact-preview></renox-artifact-preview>`;
