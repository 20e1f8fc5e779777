// How `active` and `database` reach the engine. What it makes of them is tested natively, in tests/migrations.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { open, pack } from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { ROOT, run, scratch, write } from "./support/disk.js";
import { misuse, test } from "./support/expect.js";
import { findings, SQL, sha256 } from "./support/fixture.js";
import { build, running } from "./support/running.js";

const NEXT = "migrations/app/002_next.sql";
const UNIQUE = { [NEXT]: "create unique index app__readers on app__loans (reader);" };
const [active, next] = [running(), running(UNIQUE)];
const edited = running({ [SQL]: `${active[SQL]}-- tidied\n` });
const cwd = scratch()({
  "active.tgz": pack(active, { gzip: true }),
  "cut.tgz": pack(active, { gzip: true }).slice(0, 99),
});
for (const [name, files] of Object.entries({ active, next, edited, build: build() })) write(join(cwd, name), files);
const renox = (line, options) => run(["preflight", ...line.split(" ")], { cwd, ...options });
const printed = (line, options) => findings(JSON.parse(renox(`${line} --format json`, options).stdout));

/** The active deployment's database, in which one reader has two loans. Bun's SQLite writes it. */
function database(name, pragmas = "", ending = "db.close()") {
  const sql = `${pragmas} ${active[SQL]}
    create table renox__migrations (module text, name text, checksum text, applied_at integer);
    insert into renox__migrations values ('app', '001_loans.sql', '${sha256(active[SQL])}', 0);
    insert into app__loans values ('a', 'Zanzibar', 1), ('b', 'Zanzibar', 2);`;
  const script = `const db = new (require("bun:sqlite").Database)("${name}"); db.run(${JSON.stringify(sql)}); ${ending}`;
  execFileSync(join(ROOT, "node_modules/.bin/bun"), ["-e", script], { cwd });
  return readFileSync(join(cwd, name));
}

test("active is any input, or null", async () => {
  for (const input of [active, pack(active), new Blob([pack(active)]).stream(), await open(active)])
    assert.deepEqual(findings(await preflight(edited, { active: input })), [`P8 migration-changed ${SQL}`]);
  assert.deepEqual(findings(await preflight(next, { active })), [`warning P4 fails-with-rows ${NEXT}`]);
  assert.deepEqual(findings(await preflight(next, { active: next })), []);
  assert.deepEqual(findings(await preflight(next, { active: null })), []);
  await misuse(
    () => preflight(next, { active: "dist" }),
    'options.active must be an artifact in any form, or null, not "dist"',
  );
});

test("a file map is copied before the call returns", async () => {
  const changing = { ...active };
  const report = preflight(active, { active: changing });
  changing[SQL] = "";
  assert.deepEqual(findings(await report), []);
});

test("an active side that cannot be read is a violation that gives its reason", async () => {
  for (const [input, reason] of [
    [new Uint8Array(700).fill(1), /cannot be read: T\d: /],
    [{ ...active, [SQL]: "" }, /cannot be read: V11: /],
    [{}, /cannot be read: .*manifest/],
  ]) {
    const report = await preflight(active, { active: input });
    assert.deepEqual(findings(report), ["P8 active-unreadable"]);
    assert.match(report.violations[0].reason, reason);
  }
});

test("a database is read in any journal and vacuum mode, and left as it is", async () => {
  const modes = ["", "pragma journal_mode = wal;", "pragma auto_vacuum = full;", "pragma encoding = 'UTF-16';"];
  for (const [number, mode] of modes.entries()) {
    const bytes = database(`${number}.db`, mode, 'db.run("pragma wal_checkpoint(truncate)"); db.close()');
    const [before, report] = [sha256(bytes), await preflight(next, { database: bytes })];
    assert.deepEqual(findings(report), [`P4 sql-fails ${NEXT}`], mode);
    assert.match(report.violations[0].reason, /UNIQUE/);
    assert.doesNotMatch(JSON.stringify(report), /Zanzibar/);
    const rebuild = "create table app__a as select * from app__loans; drop table app__loans;";
    assert.deepEqual(findings(await preflight(running({ [NEXT]: rebuild }), { database: bytes })), [], mode);
    assert.equal(sha256(bytes), before);
  }
});

test("a pool gives the same reports", async () => {
  const [pool, bytes] = [createPool({ threads: 1 }), database("pool.db")];
  const cases = [
    { active },
    { active: null },
    { active: {} },
    { active: new Uint8Array(9) },
    { active, database: bytes },
  ];
  for (const options of cases) assert.deepEqual(await pool.preflight(next, options), await preflight(next, options));
  await pool.close();
});

test("the command takes --active, --first and --database", () => {
  for (const line of ["--active active", "--active active.tgz", "--active build --unsealed", "--active -"])
    assert.deepEqual(printed(`edited ${line}`, { input: pack(active) }), [`P8 migration-changed ${SQL}`], line);
  assert.deepEqual(printed("next --first"), []);
  assert.deepEqual(printed("active --active cut.tgz"), ["P8 active-unreadable"]);
  database("app.db");
  assert.deepEqual(printed("next --database app.db"), [`P4 sql-fails ${NEXT}`]);
  for (const line of ["--first --active active", "--active missing", "--database active", "--active - --watch"])
    assert.equal(renox(`next ${line}`).status, 2, line);
});

test("the command refuses a database with waiting writes, and one that is too large", () => {
  const copyWhileOpen = 'for (const end of ["", "-wal"]) require("fs").copyFileSync("dev.db" + end, "open.db" + end)';
  database("dev.db", "pragma journal_mode = wal;", copyWhileOpen);
  const { status, stderr } = renox("next --database open.db");
  assert.deepEqual([status, /has writes waiting in its -wal file/.test(stderr)], [2, true]);
  database("huge.db");
  truncateSync(join(cwd, "huge.db"), 300 << 20);
  assert.match(renox("next --database huge.db").stdout, /larger than 256 MiB.*--active/s);
});
