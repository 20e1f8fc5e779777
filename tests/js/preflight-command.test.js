import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pack } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { ROOT, run, scratch, shell, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { findings, hashOf } from "./support/fixture.js";
import { build, running } from "./support/running.js";

const TEMPLATE = "templates/pages/_error.jinja";
const FAULTS = { "public/.env.txt": "", [TEMPLATE]: "<h1>\n{{ message | shout }}</h1>\n" };
const bad = running(FAULTS);
const cwd = scratch()({ "bad.tar": pack(bad) });
const renox = (line, options) => run(line.split(" "), { cwd, ...options });
const printed = (line, options) => JSON.parse(renox(`preflight ${line} --format json`, options).stdout);
const folders = { [hashOf(running())]: running(), ok: running(), bad, build: build(FAULTS) };
for (const [name, files] of Object.entries(folders)) write(join(cwd, name), files);

test("every form of input gives the package's report", async () => {
  const expected = await preflight(bad);
  for (const line of ["bad", "bad.tar", "-", "build --unsealed"]) {
    assert.deepEqual(printed(line, line === "-" ? { input: pack(bad) } : {}), expected, line);
  }
  assert.deepEqual([renox("check bad").status, renox("preflight bad").status], [0, 1]);
  assert.equal(renox(`preflight ${hashOf(running())} --stage upload --tier free`).status, 0);
});

test("a finding is at the build's own file, and says when it would strike", () => {
  const { stdout } = renox("preflight build --unsealed");
  assert.deepEqual(stdout.match(/(?<=--> )[^:\n]+(:\d+)?|(?<== when: ).*/g), [
    "build/public/.env.txt",
    "fails at upload",
    `build/${TEMPLATE}:2`,
    "fails on a request",
  ]);
});

test("--allow silences a finding, and an unknown id is exit 2", () => {
  const { id } = printed("bad").violations.at(-1);
  const report = printed(`bad --allow ${id} --allow ${id}`);
  assert.deepEqual(findings(report), ["H1 env-file public/.env.txt"]);
  assert.ok(report.skipped.some(({ reason }) => reason.includes(id)));
  const { status, stdout, stderr } = renox("preflight ok absent --allow env-file --format sarif");
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^error: [^\n]*"env-file" is not a finding that can be allowed[^\n]*\n$/);
});

test("--unsealed has all that seal would say, and rehearses a folder that seal would refuse", () => {
  write(join(cwd, "linked"), build({ ...FAULTS, "public/a.odd": "" }));
  shell("ln -s hours.txt linked/public/link.txt", cwd);
  const { violations, warnings } = printed("linked --unsealed");
  assert.deepEqual(
    [...violations, ...warnings].map(({ rule, path }) => `${rule} ${path}`),
    ["V1 public/link.txt", "H1 public/.env.txt", `P3 ${TEMPLATE}`, "V12 public/a.odd"],
  );
});

test("a single document is only checked, and a note says so", () => {
  const { status, stderr } = renox("preflight ok/manifest.json");
  assert.deepEqual([status, stderr.split(",")[0]], [0, "note: ok/manifest.json is one document"]);
});

test("check does without preflight.wasm", () => {
  cpSync(join(ROOT, "pkg"), join(cwd, "pkg"), { recursive: true, filter: (path) => !path.endsWith("preflight.wasm") });
  const status = (command) =>
    shell(`'${process.execPath}' pkg/cli/main.cjs ${command} ok >&2 && echo 0 || echo $?`, cwd);
  assert.deepEqual(["check", "preflight"].map(status).map(Number), [0, 2]);
});
