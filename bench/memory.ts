// Peak memory of one validation, each in a process of its own.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { pack } from "@renox/artifact";
import { root } from "../scripts/run.ts";
import { writeFile, writeFolder } from "./scratch.ts";
import { printTable } from "./timing.ts";
import { small, WORKLOADS } from "./workloads.ts";

// The kernel's high-water mark. `maxRSS` would start from that of the parent, which holds the workloads.
const probe = writeFile(
  "probe.mjs",
  `import { readFileSync } from "node:fs";
import { validatePath } from "${pathToFileURL(root)}/pkg/node/node.js";
const peakMiB = () => /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1] / 1024;
await validatePath(process.argv[2]);
const before = peakMiB();
if (!(await validatePath(process.argv[3])).ok) throw new Error("the workload was refused");
console.log(Math.round(peakMiB() - before) + " MiB");`,
);
const warmUp = writeFolder("small", small(false));

const rows = [["Workload", "Bun, folder", "Bun, tgz", "Node, folder", "Node, tgz"]];
for (const [name, build] of Object.entries(WORKLOADS)) {
  const files = build();
  const inputs = [writeFolder(name, files), writeFile(`${name}.tgz`, pack(files, { gzip: true }))];
  const added = (program: string) =>
    inputs.map((input) => execFileSync(program, [probe, warmUp, input], { encoding: "utf8" }).trim());
  rows.push([name, ...added(process.execPath), ...added("node")]);
}
printTable("Added peak memory", rows);
