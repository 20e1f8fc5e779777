// `npm test`: installs what the tests need, then runs them all.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { assertFresh } from "./fingerprint.ts";
import { installPrograms } from "./programs.ts";
import { root, run } from "./run.ts";

/** The programs that the tests compare with, and their Debian packages. */
const PROGRAMS = {
  bsdtar: "libarchive-tools",
  chromium: "chromium",
  "firefox-esr": "firefox-esr",
  git: "git",
  script: "bsdutils",
};

function testsIn(folder: string): string[] {
  const names = readdirSync(join(root, "tests", folder)).filter((name) => name.endsWith(".test.js"));
  return names.sort().map((name) => `./tests/${folder}/${name}`);
}

assertFresh();
installPrograms(PROGRAMS);
run("cargo", ["test", "--locked", "--workspace"]);
run("bun", ["docs/contracts/validate.ts"]);
// The browser tests drive their browsers from Node, and say nothing about Bun.
run("bun", ["test", "--timeout", "300000", ...testsIn("js").filter((file) => !file.includes("/preview-"))]);
run("node", ["--test", "--test-reporter", "spec", ...["js", "parity", "toolchains"].flatMap(testsIn)]);
