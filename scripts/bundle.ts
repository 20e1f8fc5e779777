// Bundles js/ into pkg/, once for each runtime.

import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { bundlePreview } from "./bundle-preview.ts";
import { bundleTypes } from "./bundle-types.ts";
import { writeNotices } from "./notices.ts";
import { root } from "./run.ts";

const pkg = (...path: string[]) => join(root, "pkg", ...path);

const aliases = (platform: string, preflight = platform) => ({
  "#platform": `./js/platform/${platform}.ts`,
  "#preflight-wasm": `./js/platform/preflight/${preflight}.ts`,
});

function bundle(platform: string, options: BuildOptions) {
  return build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    // Import attributes, which Bun's loader uses, are newer than any dated target.
    target: platform === "bun" ? "esnext" : "es2022",
    platform: platform === "node" || platform === "bun" ? "node" : "neutral",
    alias: aliases(platform),
    external: ["*.wasm"],
    logLevel: "error",
    ...options,
  });
}

/** CommonJS has no `import.meta`. */
const COMMON_JS: BuildOptions = {
  format: "cjs",
  inject: ["./scripts/common-js-globals.ts"],
  define: { "import.meta.url": "importMetaUrl", "import.meta.dirname": "__dirname" },
};

const ENTRIES = ["index", "preflight"];
const SERVER_ENTRIES = [...ENTRIES, "node", "pool"];

/** The text that js/pool/threads.ts starts its threads from. They are sent the wasm, and never look for it. */
async function defineWorkerScript(): Promise<Record<string, string>> {
  const { outputFiles: [script] = [] } = await bundle("node", {
    entryPoints: ["js/pool/worker.ts"],
    format: "cjs",
    define: { "import.meta.url": "undefined" },
    minify: true,
    write: false,
  });
  return { WORKER_SCRIPT: JSON.stringify(script?.text) };
}

/** The entries are views of one bundle, so that they share the engine and the error classes. */
async function bundleCommonJs(workerScript: Record<string, string>): Promise<void> {
  const contents = SERVER_ENTRIES.map((entry) => `export * as ${entry} from "./js/${entry}.ts";`).join("");
  await bundle("node", {
    ...COMMON_JS,
    define: { ...COMMON_JS.define, ...workerScript },
    stdin: { contents, resolveDir: root },
    outfile: pkg("cjs/core.js"),
  });
  writeFileSync(pkg("cjs/package.json"), '{ "type": "commonjs" }\n');
  for (const entry of SERVER_ENTRIES)
    writeFileSync(pkg(`cjs/${entry}.js`), `module.exports = require("./core.js").${entry};\n`);
  // For a CommonJS server that renders a dashboard. The element starts no worker there.
  const preview = { entryPoints: ["js/preview/index.ts"], outfile: pkg("cjs/preview/index.js") };
  await bundle("node", { ...COMMON_JS, ...preview, loader: { ".css": "text" } });
}

export async function bundleAll(): Promise<void> {
  for (const folder of ["node", "bun", "browser", "workerd", "cjs", "cli", "types"]) {
    rmSync(pkg(folder), { recursive: true, force: true });
    mkdirSync(pkg(folder));
  }
  const workerScript = await defineWorkerScript();
  for (const platform of ["node", "bun"]) {
    await bundle(platform, {
      entryPoints: SERVER_ENTRIES.map((entry) => `js/${entry}.ts`),
      define: workerScript,
      splitting: true,
      chunkNames: "shared-[hash]",
      outdir: pkg(platform),
    });
  }
  for (const platform of ["browser", "workerd"]) {
    const entryPoints = ENTRIES.map((entry) => `js/${entry}.ts`);
    await bundle(platform, { entryPoints, splitting: true, chunkNames: "core", outdir: pkg(platform) });
  }
  await bundleCommonJs(workerScript);
  // CommonJS, because Node's ES module loader would be a third of a small check's time.
  await bundle("node", {
    ...COMMON_JS,
    alias: aliases("command", "node"),
    // Parsing it is a good part of that time too.
    minify: true,
    entryPoints: ["js/cli/main.ts"],
    outfile: pkg("cli/main.cjs"),
  });
  chmodSync(pkg("cli/main.cjs"), 0o755);
  await bundlePreview();
  bundleTypes();
  writeNotices();
}

if (import.meta.main) await bundleAll();
