import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../scripts/run.ts";

/** Node 20 cannot run TypeScript. The bundle stays inside the package, so that it can import it by name. */
export function bundleForNode(name: string): string {
  const outfile = join(root, "target/bench", `${name}.mjs`);
  const entryPoints = [join(root, `bench/${name}.ts`)];
  buildSync({ entryPoints, bundle: true, platform: "node", format: "esm", packages: "external", outfile });
  return outfile;
}
