// An instance keeps each file's analysis by its digest. No report may show whether it did.

import assert from "node:assert/strict";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { test } from "./support/expect.js";
import { seededRandom } from "./support/json-mutations.js";
import { ping, running } from "./support/running.js";

/** A new pool has a new instance, which has seen nothing. */
async function preflightAfresh(files, options) {
  const pool = createPool({ threads: 1 });
  try {
    return await pool.preflight(files, options);
  } finally {
    await pool.close();
  }
}

// Any text can go into any file, so that the same bytes are read as code, as JSON, as a template and as public text.
const TEXTS = [
  "",
  "{}",
  "let a; let a;",
  'import "./gone.js";',
  'export const sql = "select id from app__notes";',
  'export const sql = "select title from app__notes";',
  "process.exit();",
  `export const key = "${["AKIA", "Q7RZ19XLP0VW3KTY"].join("")}";`,
  '<a href="/nowhere">{{ title | nope }}</a>',
  "{% if %}",
];
const MIGRATIONS = ["create table app__notes (id text);", "create table app__notes (title text);", "select nope;"];
const PATHS = ["code/a.js", "code/sub/b.js", "code/c.json", "templates/pages/books/[id].jinja", "public/a.txt"];
const HANDLER = `import * as a from "./a.js"; import "./sub/b.js"; import "./c.json" with { type: "json" };
export const GET = (ctx) => ctx.db.query(a.sql);`;

test("a report is the same whatever the calls before it have seen", async () => {
  const { below, pick } = seededRandom(7);
  const texts = Object.fromEntries(PATHS.map((path) => [path, pick(TEXTS)]));
  const ids = new Set();
  let active;
  for (let edit = 0; edit < 24; edit++) {
    for (let count = 0; count < 2; count++) texts[pick(PATHS)] = pick(TEXTS);
    const files = running({ ...texts, "code/ping.js": HANDLER, "migrations/app/002_notes.sql": pick(MIGRATIONS) });
    const options = { active: below(2) === 0 ? active : undefined };
    const report = await preflight(files, options);
    assert.deepEqual(report, await preflightAfresh(files, options), `edit ${edit}`);
    for (const { id } of [...report.violations, ...report.warnings]) ids.add(id);
    active = files;
  }
  assert.ok(ids.size >= 6, [...ids].join(" "));
});

test("an analysis that is reused costs as much of the budget as one that is made", async () => {
  // oxc takes quadratic time to read such a number, so a few small modules use up the budget.
  const costly = (mark) => `0x${"f".repeat(100_000)}n; // ${mark}`;
  const paths = Array.from({ length: 40 }, (_, index) => `c${index}.js`);
  const withModules = (markOf) =>
    running({
      ...Object.fromEntries(paths.map((path, index) => [`code/${path}`, costly(markOf(index))])),
      ...ping(paths.map((path) => `import "./${path}";`).join("\n")),
    });
  const unchecked = ({ violations }) => violations.map(({ rule, id, path }) => `${rule} ${id} ${path}`);
  const allDifferent = unchecked(await preflightAfresh(withModules((index) => 10 + index)));
  assert.ok(allDifferent.includes("P1 not-checked code/c39.js") && !allDifferent.includes("P1 not-checked code/c5.js"));
  for (let call = 0; call < 2; call++)
    assert.deepEqual(unchecked(await preflight(withModules(() => 10))), allDifferent);
});
