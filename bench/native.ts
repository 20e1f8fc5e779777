// The crate itself, on the same workloads.

import { run } from "../scripts/run.ts";
import { hostTable } from "./host-table.ts";
import { writeFile, writeFolder } from "./scratch.ts";
import { WORKLOADS } from "./workloads.ts";

const folders = Object.entries(WORKLOADS).map(([name, build]) => writeFolder(name, build()));
const tables = [100_000, 1_000_000].map((count) => writeFile(`${count}.json`, hostTable(count)));
run("cargo", ["bench", "--quiet", "--bench", "native", "--", ...folders, ...tables]);
