// Warm `validate` in headless Chromium, served on loopback.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pack } from "@renox/artifact";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { output, root } from "../scripts/run.ts";
import { printTable } from "./timing.ts";
import { WARM_HEAD } from "./warm-row.ts";
import { WORKLOADS } from "./workloads.ts";

const { outputFiles } = buildSync({
  entryPoints: [join(root, "bench/browser-page.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
const site = new Map<string, Uint8Array | undefined>([
  ["/bench/page.js", outputFiles[0]?.contents],
  ["/engine.wasm", readFileSync(join(root, "pkg/engine.wasm"))],
]);
const server = createServer(({ url = "" }, response) => {
  response.writeHead(200, { "Content-Type": url.endsWith(".js") ? "text/javascript" : "text/html" }).end(site.get(url));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const browser = await chromium.launch({ executablePath: output("which", ["chromium"]).trim() });
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
const rows = [WARM_HEAD];
for (const [name, build] of Object.entries(WORKLOADS)) {
  const files = build();
  site.set(`/${name}.tar`, pack(files)).set(`/${name}.tgz`, pack(files, { gzip: true }));
  rows.push(await page.evaluate<string[]>(`import("/bench/page.js").then(({ measure }) => measure("${name}"))`));
}
printTable(`Warm validate, Chromium ${browser.version()}`, rows);
await browser.close();
server.close();
