// The option `unsealed`, in every call that has it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { Folder, open, pack, seal, unpack, validate, validateSync } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { run, scratch } from "./support/disk.js";
import { misuse, rejection, test } from "./support/expect.js";
import { findings, SQL, sources } from "./support/fixture.js";

const pool = createPool({ threads: 1 });
after(() => pool.close());

const folderOf = scratch();
const unsealed = true;
const CALLS = [
  [validate, validate],
  [pool.validate, validate],
  [preflight, preflight],
  [pool.preflight, preflight],
];
const MISNAMED = "0".repeat(64);

test("a build in any form gets the report of what seal makes of it", async () => {
  const build = sources({ "public/film.bin": "x" });
  const forms = [build, new Folder(MISNAMED, Object.entries(build)), await open(build)];
  const sealed = seal(build);
  for (const [call, plain] of CALLS) {
    const { ok, hash, violations } = await plain(sealed.files);
    assert.ok(findings(await call(build)).includes("V11 index-missing migrations/checksums.json"));
    for (const form of forms) {
      const report = await call(form, { unsealed });
      assert.deepEqual([report.ok, report.hash, report.violations], [ok, hash, violations]);
    }
  }
  assert.deepEqual(validateSync(build, { unsealed }), sealed.report);
  assert.deepEqual(await validatePath(folderOf(build), { unsealed }), sealed.report);
  assert.deepEqual(build, sources({ "public/film.bin": "x" }));
});

test("a faulty build gets the command's report", async () => {
  const build = sources({ [SQL]: "create table loans (a);", notes: "" });
  const folder = folderOf(build);
  for (const [command, call] of Object.entries({ check: validate, preflight })) {
    const report = await call(build, { unsealed });
    assert.equal(findings(report)[0], "V1 unexpected-top-level notes");
    assert.deepEqual(JSON.parse(run([command, folder, "--unsealed", "--format", "json"]).stdout), report);
  }
});

test("a tarball and a document are judged as they are", async () => {
  const tarball = pack(sources());
  for (const [call] of CALLS) {
    for (const input of [tarball, await open(tarball)])
      assert.deepEqual(await call(input, { unsealed }), await call(tarball));
  }
  const manifest = join(folderOf(sources()), "manifest.json");
  assert.deepEqual(await validatePath(manifest, { unsealed }), await validatePath(manifest));
});

test("recordExports goes with it, and reads the code even without the deep checks", async () => {
  const build = sources({}, (manifest) => delete manifest.entries);
  const { hash } = seal(build, { recordExports: true });
  assert.notEqual(hash, seal(build).hash);
  for (const [call] of CALLS) {
    const folder = new Folder("dist", Object.entries(build));
    assert.equal((await call(folder, { unsealed, recordExports: true, deep: false })).hash, hash);
    await misuse(() => call(build, { recordExports: true }), "options.recordExports needs options.unsealed");
  }
});

test("it never lets unsealed files out as accepted ones", async () => {
  const opened = await open(new Folder(MISNAMED, Object.entries(sources())), { keepFiles: true });
  assert.equal((await pool.validate(opened, { unsealed })).ok, true);
  assert.ok((await rejection(() => unpack(opened))).some((finding) => finding.startsWith("V2 ")));
  await assert.rejects(unpack(opened, { unsealed }), TypeError);
});
