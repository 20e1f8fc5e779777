import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { diff, inspect, pack, validateSync } from "@renox/artifact";
import { COMMAND, contents, run, scratch, shell, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, CODE, findings, hashOf, manifest, SQL, sources, withModule } from "./support/fixture.js";
import { build } from "./support/running.js";

const cwd = scratch()({ "active.tar": pack(artifact()), "unsealed.tar": pack(sources()) });
const renox = (line) => run(line.split(" "), { cwd });
const printed = (line) => JSON.parse(renox(`${line} --format json`).stdout);
const misspelt = (manifest) => Object.assign(manifest.app, { timezone: "Europe/Lisbn" });
const EDIT = { "public/hours.txt": "9 to 6\n" };
const SEALED = hashOf(artifact());
const folders = {
  build: sources(),
  [SEALED]: { ...artifact(), ...EDIT },
  bad: build({}, misspelt),
  linked: build(),
  unrecorded: sources({}, (manifest) => Object.assign(manifest, { entries: { "functions/ping": { exports: [] } } })),
};
for (const [name, files] of Object.entries(folders)) write(join(cwd, name), files);
shell("ln -s hours.txt linked/public/link.txt; mkfifo linked/code/pipe.js", cwd);

/** Starts a command that goes on. `until` gives its next line that matches. */
function start(t, line) {
  const child = spawn(process.execPath, [COMMAND, ...line.split(" ")], { cwd, stdio: ["ignore", "pipe", "pipe"] });
  t.after(() => child.kill());
  const follow = (input) => {
    const lines = createInterface({ input })[Symbol.asyncIterator]();
    return async (pattern) => {
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        if (pattern.test(next.value)) return next.value;
      }
      assert.fail(`the command ended before ${pattern}`);
    };
  };
  return { until: follow(child.stdout), untilError: follow(child.stderr) };
}

test("--unsealed gives what the sealed folder would, and writes nothing", async () => {
  assert.deepEqual(printed("check build --unsealed"), validateSync(artifact()));
  assert.deepEqual(printed(`check ${SEALED} --unsealed`), validateSync(artifact(EDIT)));
  assert.deepEqual(printed("inspect build --unsealed"), await inspect(artifact()));
  assert.equal(printed("routes build --unsealed --match /hours.txt").file.path, "public/hours.txt");
  for (const active of ["active.tar", "build"]) {
    assert.deepEqual(printed(`diff ${active} ${SEALED} --unsealed`), await diff(artifact(), artifact(EDIT)));
  }
  for (const name of ["build", SEALED]) assert.deepEqual(contents(join(cwd, name)), folders[name]);
});

test("--unsealed points at the folder's own files, and sees its links", () => {
  for (const command of ["check", "preflight", "routes", "inspect", "diff active.tar", "preview"]) {
    const [bad, linked] = ["bad", "linked"].map((folder) => renox(`${command} ${folder} --unsealed`));
    assert.deepEqual([bad.status, linked.status], [1, 1], command);
    assert.deepEqual((bad.stdout + bad.stderr).match(/(?<=--> )\S+/g), ["bad/manifest.json:7:17"]);
    const places = (linked.stdout + linked.stderr).match(/(?<=--> )\S+/g);
    assert.deepEqual(places, ["linked/code/pipe.js", "linked/public/link.txt"]);
  }
});

test("without --unsealed, a missing or stale index names both ways on", () => {
  for (const folder of ["build", SEALED]) {
    const { violations } = printed(`check ${folder}`);
    assert.ok(violations.length > 1);
    for (const { help } of violations) assert.match(help, /renox-artifact seal.*--unsealed/);
  }
});

test("--record-exports writes the entries, for seal and for what foresees it", () => {
  assert.equal(renox("seal unrecorded -o dist").status, 1);
  const { folder, hash } = printed("seal unrecorded -o dist --record-exports");
  assert.deepEqual(JSON.parse(contents(join(cwd, folder))["manifest.json"]).entries, manifest().entries);
  for (const command of ["check", "preflight", "inspect"]) {
    assert.equal(printed(`${command} unrecorded --unsealed --record-exports`).hash, hash);
  }
  assert.deepEqual(contents(join(cwd, "unrecorded")), folders.unrecorded);
});

test("--unsealed excuses neither a tarball nor a deployed folder that was edited", () => {
  assert.deepEqual(printed("check unsealed.tar --unsealed"), validateSync(sources()));
  assert.match(findings(printed(`diff ${SEALED} build --unsealed`))[0], /^V2 /);
});

test("the preview serves an unsealed folder with its indexes", async (t) => {
  const [url] = (await start(t, "preview build --unsealed --contract 1.6").until(/^Preview/)).match(/http\S+/);
  assert.equal(new URL(url).search, "?contract=1.6");
  const { files } = await (await fetch(new URL("artifact.json", url))).json();
  assert.deepEqual(files.map(([path]) => path).sort(), Object.keys(artifact()).sort());
});

test("--watch follows a folder that appears, changes, is emptied, deleted and replaced", async (t) => {
  const live = join(cwd, "live");
  const { until, untilError } = start(t, "check live --unsealed --watch");
  const sealedAs = (extra) => until(new RegExp(`^hash ${hashOf(artifact(extra))}`));
  await untilError(/^error: live: no such file/);
  write(live, sources());
  await sealedAs({});
  write(live, EDIT);
  await sealedAs(EDIT);
  shell("rm -r live/*", cwd);
  await until(/^invalid live: 1 violation$/);
  rmSync(live, { recursive: true });
  await untilError(/^error: live: no such file/);
  for (const extra of [{ [SQL]: "select 1;" }, { [SQL]: "select 2;" }]) {
    const rebuilt = write(join(cwd, "rebuilt"), sources(extra));
    rmSync(live, { recursive: true, force: true });
    renameSync(rebuilt, live);
    await sealedAs(extra);
  }
});

test("--watch has the last word on the last write, however the writes and the runs interleave", async (t) => {
  const folder = write(join(cwd, "busy"), sources());
  const { until } = start(t, "preflight busy --unsealed --watch");
  const code = (turn) => ({ [CODE]: `export const GET = () => ${100 + turn};` });
  for (let turn = 0; turn <= 20; turn++) {
    await new Promise((resolve) => setTimeout(resolve, turn * 6));
    write(folder, code(turn));
  }
  await until(new RegExp(`^hash ${hashOf(artifact(code(20)))}`));
});

test("--watch follows the active deployment too", async (t) => {
  const [live] = ["deployed", "coming"].map((name) => write(join(cwd, name), sources()));
  const { until } = start(t, "preflight coming --active deployed --unsealed --watch");
  await until(/^(in)?valid coming/);
  write(live, { [SQL]: "select 1;" });
  await until(/^error P8 \[migration-changed\]/);
});

test("--watch follows the lock too", async (t) => {
  const { files, lock } = withModule();
  write(join(write(cwd, { "renox.lock": lock }), "mod"), files);
  const { until } = start(t, "check mod --lock renox.lock --watch");
  await until(/^valid mod/);
  write(cwd, { "renox.lock": lock.replace("1.0.0", "0.9.0") });
  await until(/^error V17 \[lock-mismatch\]/);
});
