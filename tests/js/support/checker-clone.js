// A copy of what the checker needs, with nothing installed, that a test is free to damage.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
export const EXAMPLES = "docs/contracts/examples";

const BUN = process.versions.bun ? process.execPath : join(PROJECT, "node_modules/bun/bin/bun.exe");

/** Runs a script under Bun, from a folder that has nothing to do with it. */
export function runScript(script, args = []) {
  return spawnSync(BUN, ["run", "--no-install", script, ...args], { cwd: tmpdir(), encoding: "utf8" });
}

/** Runs the checker of the project at `root`. `failures` has the details under each label that failed. */
export function runChecker(root, args = []) {
  const { status, stdout, stderr } = runScript(join(root, "docs/contracts/validate.ts"), args);
  const lines = stdout.trimEnd().split("\n");
  const failures = Object.fromEntries(
    [...stdout.matchAll(/^FAIL (.*)\n((?: {5}.*\n)*)/gm)].map(([, label, details]) => [
      label,
      details.trim().split(/\n {5}/),
    ]),
  );
  const passes = lines.filter((line) => line.startsWith("ok   ")).map((line) => line.slice(5));
  return { status, stdout, stderr, failures, passes, summary: lines.at(-1) };
}

/** A temporary folder. Paths are relative to it, and `<hash>` stands for the one hash-named folder at its place. */
export class Scratch {
  constructor(t) {
    this.root = mkdtempSync(join(tmpdir(), "renox-checker-"));
    t.after(() => rmSync(this.root, { recursive: true }));
  }

  static clone(t) {
    const clone = new Scratch(t);
    for (const path of ["package.json", "pkg", "schemas", "docs/contracts", "scripts/seal-examples.ts"]) {
      cpSync(join(PROJECT, path), clone.path(path), { recursive: true });
    }
    return clone;
  }

  hashIn(folder) {
    return readdirSync(join(this.root, folder)).find((name) => /^[0-9a-f]{64}$/.test(name));
  }

  path(path) {
    return join(
      this.root,
      path.replace(/^(.*)\/<hash>/, (_, folder) => `${folder}/${this.hashIn(folder)}`),
    );
  }

  /** Copies one of the project's examples here. */
  take(example, to = example.replace("artifact/", "")) {
    cpSync(join(PROJECT, EXAMPLES, example), this.path(to), { recursive: true });
  }

  read(path) {
    return readFileSync(this.path(path), "utf8");
  }

  write(path, text) {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    writeFileSync(this.path(path), text);
  }

  replace(path, old, replacement) {
    const text = this.read(path);
    if (!text.includes(old)) throw new Error(`${path} does not contain ${old}`);
    this.write(path, text.replace(old, replacement));
  }

  move(from, to) {
    renameSync(this.path(from), this.path(to));
  }

  remove(path) {
    rmSync(this.path(path), { recursive: true });
  }
}
