// Runs the commands of docs/guide.md in an empty folder, and holds the output that it shows to the real one.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, ROOT, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";

const guide = readFileSync(join(ROOT, "docs/guide.md"), "utf8");
const { name, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Each block of commands, with the block of output that follows it. */
const [install, ...steps] = Array.from(
  guide.matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?/gms),
  ([, script, shown = ""]) => ({ script, shown }),
);

/** A link stands in for the install, which tests/toolchains tries from a tarball and from git. */
function folderWithCommand() {
  const folder = scratch()({}, "ferry");
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(COMMAND, join(folder, "node_modules/.bin", Object.keys(bin)[0]));
  return folder;
}

const cwd = folderWithCommand();

function follow(script) {
  // Offline, so that npx cannot fetch another copy of the command.
  const env = { ...process.env, npm_config_offline: "true", npm_config_update_notifier: "false" };
  const { status, stdout } = spawnSync("sh", ["-ec", `exec 2>&1\n${script}`], { cwd, env, encoding: "utf8" });
  return { status, stdout };
}

test("the guide's commands print what it shows, and only its mistake fails", () => {
  assert.equal(install.script, `npm install ${name}\n`);
  const results = steps.map(({ script }) => follow(script));
  assert.deepEqual(
    results.map(({ stdout }) => stdout),
    steps.map(({ shown }) => shown),
  );
  assert.deepEqual(
    results.map(({ status }) => status),
    [0, 0, 1, 0, 0],
  );

  // The guide says that its rollback would have failed after the mistake.
  follow(steps[2].script);
  const rollback = follow("npx renox-artifact preflight v1.tgz --active build --unsealed");
  assert.equal(rollback.status, 1);
  assert.match(rollback.stdout, /^error P6 \[query-fails\].*no such column: seats/);
});
