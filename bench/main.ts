// `npm run bench [part…]`: each part in a process of its own. See docs/performance.md for the method.

import { run } from "../scripts/run.ts";
import { bundleForNode } from "./for-node.ts";

const underBun = (file: string) => () => run("bun", [`bench/${file}.ts`]);
const underNode = (file: string) => () => run("node", [bundleForNode(file)]);

const PARTS: Record<string, () => void> = {
  bun: underBun("warm"),
  node: underNode("warm"),
  scaling: underBun("scaling"),
  cold: underBun("cold"),
  memory: underBun("memory"),
  chromium: underNode("browser"),
  native: underBun("native"),
  limits: underBun("limits/main"),
  server: underBun("server/main"),
};

const QUICK = ["bun", "node", "scaling", "cold"];

const asked = process.argv.slice(2);
for (const name of asked.includes("all") ? Object.keys(PARTS) : asked.length > 0 ? asked : QUICK) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")} and all, not "${name}"`);
  part();
}
