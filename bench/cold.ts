// A whole `check` or `preflight` command against an empty process of the same runtime.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/run.ts";
import { writeFile, writeFolder } from "./scratch.ts";
import { againstFloor, printTable, race } from "./timing.ts";
import { small } from "./workloads.ts";

const command = join(root, "pkg/cli/main.cjs");
const shop = join(root, "docs/contracts/examples/artifact/shop-artifact");
const [empty, plain] = [writeFile("empty.cjs", ""), writeFolder("plain", small(false))];

// Node reads extra certificates at start-up, which makes an empty process slower and every ratio look better.
const { NODE_EXTRA_CA_CERTS: certificates, ...bare } = process.env;
const cases: [string, string, NodeJS.ProcessEnv][] = [
  ["Node", "node", bare],
  ["Bun", process.execPath, bare],
];
if (certificates) cases.push(["Node with `NODE_EXTRA_CA_CERTS`", "node", process.env]);

const rows = [["Runtime", "Empty process", "`check`, no policies", "`check` of the shop", "`preflight` of the shop"]];
for (const [label, program, env] of cases) {
  const spawn =
    (...args: string[]) =>
    () =>
      execFileSync(program, args, { env });
  const times = await race(
    {
      empty: spawn(empty),
      plain: spawn(command, "check", plain),
      shop: spawn(command, "check", shop),
      preflight: spawn(command, "preflight", shop),
    },
    5,
  );
  rows.push([
    label,
    `${times.empty.toFixed(1)} ms`,
    againstFloor(times.plain, times.empty),
    againstFloor(times.shop, times.empty),
    againstFloor(times.preflight, times.empty),
  ]);
}
printTable("Cold start", rows);
