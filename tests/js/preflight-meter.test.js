// The meter and the restarts, which only preflight.wasm has.

import assert from "node:assert/strict";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { test, thrownBy } from "./support/expect.js";
import { findings, SQL } from "./support/fixture.js";
import { ping, running } from "./support/running.js";

/** No bracket is nested, so nothing that is counted beforehand gives it away. */
const OVERFLOWS_THE_STACK = `${"!".repeat(500_000)}0;`;
const ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n;";
const [NEXT, LAST] = ["migrations/app/002_next.sql", "migrations/app/003_last.sql"];

function withChunks(chunks) {
  const files = chunks.map((code, index) => [`code/c${index}.js`, code]);
  const imports = chunks.map((_, index) => `import "./c${index}.js";`).join("\n");
  return running({ ...Object.fromEntries(files), ...ping(imports), [SQL]: "create table loans (id text);" });
}

test("a module that takes too much stack, memory or work fails, and its imports and all else are checked", async () => {
  for (const [chunk, why] of [
    [OVERFLOWS_THE_STACK, /memory or stack/],
    [`[${"1,".repeat(9 << 20)}];`, /memory or stack|more work/],
    [`0x${"f".repeat(4e6)}n;`, /more work/],
  ]) {
    const report = await preflight(withChunks(["let a; let a;", `import "./gone.js"; ${chunk}`]));
    assert.deepEqual(findings(report), [
      "P1 code-syntax code/c0.js",
      "P1 not-checked code/c1.js",
      "P1 import-missing code/c1.js",
      `P4 sql-outside-prefix ${SQL}`,
    ]);
    assert.match(report.violations[1].reason, why);
  }
  assert.deepEqual(findings(await preflight(running())), []);
});

test("thirty modules that each stop the engine hide nothing else", async () => {
  const chunks = Array.from({ length: 30 }, (_, index) => `${OVERFLOWS_THE_STACK}${index}`);
  const { violations } = await preflight(withChunks([...chunks, "let a; let a;"]));
  const ids = violations.map(({ id }) => id);
  assert.equal(ids.filter((id) => id === "not-checked").length, 30);
  assert.deepEqual(
    ids.filter((id) => id !== "not-checked"),
    ["code-syntax", "sql-outside-prefix"],
  );
});

test("a migration that never ends fails, and hides no later fault even where it is allowed", async () => {
  const files = running({ [NEXT]: ENDLESS, [LAST]: "alter table app__nope add x;" });
  assert.deepEqual(findings(await preflight(files)), [`P4 not-checked ${NEXT}`, `P4 sql-fails ${LAST}`]);
  const allowed = await preflight(files, { allow: [`not-checked:${NEXT}`] });
  assert.deepEqual(findings(allowed), [`P4 sql-fails ${LAST}`]);
  assert.ok(allowed.skipped.some(({ reason }) => reason.startsWith(`${NEXT} is not checked`)));
});

test("a statement that is too costly to prepare is not checked, and hides no other", async () => {
  // SQLite merges each table into the next, which doubles the expression.
  const tables = Array.from({ length: 40 }, (_, at) => `t${at + 1} as (select n + n as n from t${at})`);
  const costly = `with t0 as (select 1 as n), ${tables.join(", ")} select n from t40`;
  const calls = [costly, "select n from app__nope"].map((sql) => `await ctx.db.query("${sql}");`);
  const files = running({ "code/ping.js": `export async function GET(ctx) {\n${calls.join("\n")}\n}` });
  assert.deepEqual(findings(await preflight(files)), ["P6 not-checked code/ping.js", "P6 query-fails code/ping.js"]);
});

test("an abort ends a thread in the middle of a query, and the pool goes on", async () => {
  const [pool, controller] = [createPool({ threads: 1 }), new AbortController()];
  await pool.preflight(running());
  const onProgress = ({ phase }) => phase === "check" && setTimeout(() => controller.abort("enough"), 100);
  const call = () => pool.preflight(running({ [NEXT]: ENDLESS }), { signal: controller.signal, onProgress });
  assert.equal(await thrownBy(call), "enough");
  assert.equal((await pool.preflight(running())).ok, true);
  await pool.close();
});
