import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../scripts/run.ts";

/**
 * Node 20 cannot run TypeScript. The bundle lies as deep in the package as `scripts/` does, so that it can import the
 * package by name and `root` stays the root.
 */
export function bundleForNode(name: string): string {
  const outfile = join(root, "target", `bench-${name.replaceAll("/", "-")}.mjs`);
  const entryPoints = [join(root, `bench/${name}.ts`)];
  buildSync({ entryPoints, bundle: true, platform: "node", format: "esm", packages: "external", outfile });
  return outfile;
}
