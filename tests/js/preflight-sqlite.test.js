// The SQLite of preflight.wasm is built apart from the native one, which has the rest of P4's tests.

import assert from "node:assert/strict";
import { preflight } from "@renox/artifact/preflight";
import { test } from "./support/expect.js";
import { running } from "./support/running.js";

async function reasons(sql) {
  const { violations } = await preflight(running({ "migrations/app/002_next.sql": sql }));
  return violations.map(({ reason }) => reason.replace("SQLite refuses the statement: ", ""));
}

test("it has the worker's functions", async () => {
  assert.deepEqual(await reasons("select soundex('a');"), []);
  assert.deepEqual(await reasons("select floor(1.5);"), ["no such function: floor"]);
});

test("its clock stands still, in UTC", async () => {
  const sql = `create table app__a (x);
    create trigger app__t before insert on app__a begin select raise(abort, datetime('now', 'localtime')); end;
    insert into app__a values (1);`;
  assert.deepEqual(await reasons(sql), ["2026-01-15 12:00:00"]);
});
