// Bundles js/preview/ into pkg/preview/: the element, its worker, and the page with its samples.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { CONTRACTS } from "../js/generated/names.ts";
import { samples } from "../js/preview/page/samples.ts";
import { POLICY, type Sample } from "../js/preview/page/site.ts";
import { root } from "./run.ts";

const page = (name: string) => join(root, "js/preview/page", name);
const out = (name = "") => join(root, "pkg/preview", name);

function bundle(entry: string, name: string, options: BuildOptions) {
  return build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile: out(name),
    bundle: true,
    format: "esm",
    target: "es2022",
    platform: "neutral",
    logLevel: "error",
    ...options,
  });
}

/** The page loads the very file that a dashboard imports. */
const ELEMENT_BESIDE_PAGE: BuildOptions = {
  plugins: [
    {
      name: "element-beside-page",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\.\.\/index\.ts$/ }, () => ({ path: "./index.js", external: true })),
    },
  ],
};

async function writeSamples(): Promise<void> {
  const { seal }: typeof import("../js/index.ts") = await import(pathToFileURL(join(root, "pkg/node/index.js")).href);
  const decoder = new TextDecoder();
  const sealTexts = (files: Map<string, string>) =>
    new Map(Array.from(seal(files).files, ([path, bytes]) => [path, decoder.decode(bytes)]));
  for (const [name, files] of Object.entries(samples(sealTexts))) {
    const sample: Sample = [...files];
    writeFileSync(out(`samples/${name}.json`), `${JSON.stringify(sample)}\n`);
  }
}

/** Runs after the wasm and pkg/node/ are built, which seal the samples. */
export async function bundlePreview(): Promise<void> {
  rmSync(out(), { recursive: true, force: true });
  mkdirSync(out("samples"), { recursive: true });
  await bundle("js/preview/index.ts", "index.js", { loader: { ".css": "text" } });
  const alias = { "#platform": "./js/platform/browser.ts", "#preflight-wasm": "./js/platform/preflight/browser.ts" };
  await bundle("js/preview/worker/main.ts", "worker.js", { alias });
  await bundle(page("page.ts"), "page.js", ELEMENT_BESIDE_PAGE);
  for (const name of ["page.css", "icon.svg"]) copyFileSync(page(name), out(name));
  const contracts = CONTRACTS.map((name) => `<option>${name}</option>`).join("");
  const html = readFileSync(page("index.html"), "utf8").replace("%CONTRACTS%", contracts);
  // A static host sends no policy, so the page carries its own.
  writeFileSync(out("index.html"), html.replace("%POLICY%", POLICY));
  writeFileSync(out("artifact.json"), "null\n");
  await writeSamples();
}

if (import.meta.main) await bundlePreview();
