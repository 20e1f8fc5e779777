// The SQL that V26 replays.

import { createHash } from "node:crypto";
import type { Draft } from "../workloads.ts";
import { artifact, joined, limit, MIB, type Trial, times, VALID } from "./trial.ts";

function withMigrations(texts: string[], change: (draft: Draft) => unknown = () => {}) {
  return artifact((draft) => {
    const checksums = texts.map((sql, index) => {
      const name = `app/${String(index + 1).padStart(3, "0")}_step.sql`;
      draft.files.set(`migrations/${name}`, sql);
      return [name, createHash("sha256").update(sql).digest("hex")];
    });
    draft.files.set("migrations/checksums.json", JSON.stringify({ version: 0, files: Object.fromEntries(checksums) }));
    change(draft);
  });
}

/** Five files of one statement over and over. */
const filledWith = (statement: string, first = "") =>
  withMigrations(times(5, (index) => (index === 0 ? first : "") + statement.repeat((19 * MIB) / statement.length)));

const table = (name: string, columns: number) =>
  `create table app__${name}(${joined(columns, ",", (index) => `c${index}`)});`;

const missingFeeds = ({ manifest }: Draft) => {
  manifest.realtime = { feeds: Object.fromEntries(times(200, (index) => [`app__lost${index}`, "topic"])) };
};

export const MIGRATIONS: Trial[] = [
  ...limit("bytes in a statement", [1_000_000, 19_000_000], "V26 sql-not-read: longer", (bytes) =>
    withMigrations([`create table app__a(b default '${"a".repeat(bytes - 35)}');`]),
  ),
  ...limit("columns", [2000, 10_000], "V26 sql-not-read: columns", (count) => withMigrations([table("a", count)])),
  ...limit("words in a row", [32, 400_000], "V26 sql-not-read: bare words", (count) =>
    withMigrations([`create table app__a(${"b ".repeat(count)});`]),
  ),
  ...limit("tables of 2,000 columns", [45, 1500], "V26 sql-not-read: too large", (count) =>
    withMigrations([joined(count, "", (index) => table(`t${index}`, 2000))]),
  ),
  ["95 MiB of seed data", VALID, () => filledWith("insert into app__a values (1, 'one');\n", table("a", 2))],
  ["95 MiB of statements that do not parse", "V26 sql-not-read", () => filledWith("a;")],
  [
    "95 MiB of renamed columns",
    VALID,
    () => filledWith("alter table app__a rename c1999 to d;alter table app__a rename d to c1999;", table("a", 2000)),
  ],
  [
    "3,000,000 tables, and 200 feeds on others",
    "V26 table-missing",
    () =>
      withMigrations(
        times(5, (file) => joined(600_000, "", (index) => table(`t${file}_${index}`, 1))),
        missingFeeds,
      ),
  ],
];
