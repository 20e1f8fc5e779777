// Runs a TypeScript file with the repository's own Bun, after installing the npm tools if they are missing.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

/** @param {string} program @param {string[]} args */
function runOrExit(program, args) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const installed = join(root, "node_modules/.package-lock.json");
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(join(root, "package-lock.json")).mtimeMs) {
  runOrExit("npm", ["ci", "--no-audit", "--no-fund"]);
}
runOrExit(join(root, "node_modules/.bin/bun"), process.argv.slice(2));
