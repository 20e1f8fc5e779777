// The flags that the command gives V8. One that V8 does not know would print an error on every run.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./support/disk.js";
import { test } from "./support/expect.js";

const [{ text: MODULE }] = buildSync({
  entryPoints: [join(ROOT, "js/cli/short-lived.ts")],
  bundle: true,
  write: false,
  platform: "node",
}).outputFiles;

/** The flags that are set in a runtime of these versions. */
function flagsUnder(versions) {
  const [flags, module] = [[], {}];
  const v8 = { setFlagsFromString: (flag) => flags.push(flag) };
  new Function("module", "require", "process", MODULE)(module, () => v8, { versions });
  module.exports.tuneForShortRun();
  return flags;
}

test("a V8 that is known to have the flags gets them", () => {
  for (const v8 of ["11.3.244.8-node.16", "13.6.233.10-node.17"])
    assert.deepEqual(flagsUnder({ v8 }), ["--wasm-tiering-budget=500000000", "--wasm-lazy-validation"]);
});

test("a later V8 gets none, and nor does Bun, which only claims a V8", () => {
  assert.deepEqual(flagsUnder({ v8: "14.1.146.11-node.12" }), []);
  assert.deepEqual(flagsUnder({ v8: "13.6.233.10-node.18", bun: "1.3.0" }), []);
});

test("this runtime takes its flags without a word", () => {
  const script = `const module = {}; ${MODULE}; module.exports.tuneForShortRun();`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["-e", `{ ${script} }`], { encoding: "utf8" });
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
});
