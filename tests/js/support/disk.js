// Scratch folders, and the programs that tests run on them.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const COMMAND = join(ROOT, "pkg/cli/main.cjs");

/** Call it once in a test file. It gives a function that writes files into a new folder, removed after the tests. */
export function scratch() {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "renox-test-")));
  after(() => rmSync(base, { recursive: true, force: true }));
  return (files = {}, name = "dist") => write(join(mkdtempSync(join(base, "t")), name), files);
}

export function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file's text, by path. */
export function contents(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

/** What a shell script prints. It fails the test if the script fails. */
export function shell(script, cwd, input) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return execFileSync("sh", ["-ec", script], { cwd, env, input, maxBuffer: 2 ** 28, stdio: "pipe" });
}

/** Runs the command under the runtime of the tests. */
export function run(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", ...options });
  return { status, stdout, stderr };
}

/** Runs a script of `tests/js/support/processes` in a process of its own, and gives the JSON that it prints. */
export function inProcess(name, ...args) {
  const script = join(ROOT, "tests/js/support/processes", name);
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", script, ...args], { encoding: "utf8" }));
}
