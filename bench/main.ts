// `npm run bench [part…]`: each part in a process of its own. See docs/performance.md for the method.

import { join } from "node:path";
import { buildSync } from "esbuild";
import { root, run } from "../scripts/run.ts";

const underBun = (file: string) => () => run("bun", [`bench/${file}.ts`]);

/** Node 20 cannot run TypeScript. The bundle stays inside the package, so that it can import it by name. */
const underNode = (file: string) => () => {
  const outfile = join(root, "target", `bench-${file}.mjs`);
  buildSync({
    entryPoints: [join(root, `bench/${file}.ts`)],
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    outfile,
  });
  run("node", [outfile]);
};

const PARTS: Record<string, () => void> = {
  bun: underBun("warm"),
  node: underNode("warm"),
  scaling: underBun("scaling"),
  cold: underBun("cold"),
  memory: underBun("memory"),
  chromium: underNode("browser"),
  native: underBun("native"),
  limits: underBun("limits/main"),
};

const QUICK = ["bun", "node", "scaling", "cold"];

const asked = process.argv.slice(2);
for (const name of asked.includes("all") ? Object.keys(PARTS) : asked.length > 0 ? asked : QUICK) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")} and all, not "${name}"`);
  part();
}
