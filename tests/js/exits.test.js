import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, ROOT, scratch, shell, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, hashOf, sources } from "./support/fixture.js";

const cwd = scratch()();
const large = artifact({ "public/noise.txt": randomBytes(2 << 20) });
write(join(cwd, "large"), large);
write(join(cwd, "warned"), sources({ "public/.env": "" }));
const RENOX = `'${process.execPath}' '${COMMAND}'`;

/** The command's exit code and standard error. In `line`, "renox" and what follows it up to a `|` is the command. */
function outcome(line) {
  const script = line.replace(/renox([^|]*)/, `{ ${RENOX} $1 && echo 0 >status || echo $? >status; } `);
  const stderr = shell(`{ ${script}; } 2>&1 >/dev/null`, cwd);
  return [Number(readFileSync(join(cwd, "status"))), String(stderr)];
}

/** Descriptor 4 becomes a pipe whose reader has left. */
const BROKEN_PIPE = "rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-;";

test("output that is cut short is exit 2", () => {
  const lost = (reason) => [2, `error: standard output: ${reason}\n`];
  assert.deepEqual(outcome("ulimit -f 100; renox pack large --out - >cut.tar"), lost("file too large"));
  assert.deepEqual(outcome("ulimit -f 1; renox inspect large --format json >cut.json"), lost("file too large"));
  assert.deepEqual(outcome("renox check large large >/dev/full"), lost("the disk is full"));
  assert.deepEqual(outcome("renox check large --watch >/dev/full"), lost("the disk is full"));
  assert.deepEqual(outcome("renox pack large --out - | head -c 10"), lost("the reader left before the end"));
});

test("output is added to what a file already has, and waits for a slow reader", () => {
  assert.equal(String(shell(`echo a >log; ${RENOX} hash large >>log; cat log`, cwd)), `a\n${hashOf(large)}\n`);
  assert.equal(String(shell(`${RENOX} pack large -o - | (sleep 0.5; ${RENOX} hash -)`, cwd)), `${hashOf(large)}\n`);
});

test("a reader that has left, or a closed standard error, changes no exit code", () => {
  for (const redirection of [">&4 2>&4", "2>&-", "2>/dev/full"]) {
    const lines = ["seal warned -o out", "check warned", "hash absent"];
    const statuses = lines.map((line) => outcome(`${BROKEN_PIPE} renox ${line} ${redirection}`)[0]);
    assert.deepEqual(statuses, [0, 1, 2], redirection);
  }
  assert.deepEqual(outcome(`${BROKEN_PIPE} renox check large --watch >&4`), [0, ""]);
});

test("an interrupted seal or pack ends by its signal, and leaves nothing", () => {
  const preload = ["--require", join(ROOT, "tests/js/support/processes/interrupt.cjs")];
  write(join(cwd, "kept"), { "a.tar": "earlier" });
  for (const SIGNAL of ["SIGINT", "SIGTERM"]) {
    for (const line of ["seal large -o new/out", "seal large -o kept", "pack large --force -o kept/a.tar"]) {
      const env = { ...process.env, SIGNAL };
      const { signal } = spawnSync(process.execPath, [...preload, COMMAND, ...line.split(" ")], { cwd, env });
      const left = [existsSync(join(cwd, "new")), readdirSync(join(cwd, "kept"))];
      assert.deepEqual([signal, ...left], [SIGNAL, false, ["a.tar"]], line);
    }
  }
  assert.equal(readFileSync(join(cwd, "kept/a.tar"), "utf8"), "earlier");
});

test("a failed write names the user's path, and leaves nothing", () => {
  assert.deepEqual(outcome("ulimit -f 100; renox pack large -o none/a.tar"), [
    2,
    "error: none/a.tar: file too large\n",
  ]);
  assert.deepEqual(outcome("ulimit -f 100; renox seal large -o none"), [
    2,
    `error: none/${hashOf(large)}/public/noise.txt: file too large\n`,
  ]);
  assert.equal(existsSync(join(cwd, "none")), false);
});

test("what may not be read or written is named", () => {
  assert.deepEqual(outcome("renox check - 0>write-only"), [2, "error: standard input: bad file descriptor\n"]);
  write(join(cwd, "locked"), artifact());
  // Root reads everything, unless it gives that up.
  const asUser = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
  const stderr = (path, line) =>
    String(shell(`chmod 0 ${path}; ${asUser} ${RENOX} ${line} 2>&1 || true; chmod 700 ${path}`, cwd));
  const denied = (path) => `error: ${path}: permission denied\n`;
  assert.equal(stderr("locked/code", "check locked"), denied(join(cwd, "locked/code")));
  assert.equal(stderr("locked/code/ping.js", "hash locked"), denied(join(cwd, "locked/code/ping.js")));
  assert.equal(stderr("locked", "seal large -o locked"), denied("locked"));
});
