import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./disk.js";

/** The exports of modules that the package does not export, by their paths. Node 20 cannot import TypeScript. */
export function importSource(...paths) {
  const contents = paths.map((path) => `export * from ${JSON.stringify(join(ROOT, path))};`).join("\n");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
