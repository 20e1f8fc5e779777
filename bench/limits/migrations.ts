// The SQL that V26 replays.

import { createHash } from "node:crypto";
import type { Draft } from "../workloads.ts";
import { artifact, joined, limit, type Trial, times, VALID } from "./trial.ts";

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

const table = (name: string, columns: number) =>
  `create table app__${name}(${joined(columns, ",", (index) => `c${index}`)});`;

/** A table, and then `count` times the same statements, in four files. */
const repeating = (first: string, statements: string, count: number) =>
  withMigrations([first, ...times(4, () => statements.repeat(count / 4))]);

const withFeeds = (feeds: [table: string, topic: string][]) => (draft: Draft) => {
  draft.manifest.realtime = { feeds: Object.fromEntries(feeds) };
};

export const MIGRATIONS: Trial[] = [
  ...limit("bytes in a statement", [1_000_000, 19_000_000], "V26 sql-not-read: longer", (bytes) =>
    withMigrations([`create table app__a(b default '${"a".repeat(bytes - 35)}');`]),
  ),
  // Past this limit the columns are unknown, so the feed's wrong one goes unremarked.
  ...limit(
    "columns",
    [2000, 10_000],
    VALID,
    (count) => withMigrations([table("a", count)], withFeeds([["app__a", "topic:{lost}"]])),
    "V26 column-missing",
  ),
  ...limit("words in a row", [32, 400_000], "V26 sql-not-read: bare words", (count) =>
    withMigrations([`create table app__a(${"b ".repeat(count)});`]),
  ),
  ...limit("tables of 2,000 columns", [17, 1500], "V26 sql-not-read: too large", (count) =>
    withMigrations([joined(count, "", (index) => table(`t${index}`, 2000))]),
  ),
  ...limit("tables of 30 columns", [5000, 100_000], "V26 sql-not-read: too large", (count) =>
    withMigrations([joined(count, "", (index) => table(`t${index}`, 30))]),
  ),
  ...limit("rows of seed data", [999_996, 2_000_000], "V26 sql-not-read: semicolons", (count) =>
    repeating(table("a", 2), "insert into app__a values (1, 'one');\n", count),
  ),
  ["1,000,000 statements that do not parse", "V26 sql-not-read: syntax", () => repeating("", "a;", 1_000_000)],
  ["40,000,000 statements that do not parse", "V26 sql-not-read: semicolons", () => repeating("", "a;", 40_000_000)],
  ...limit("columns dropped from a table of 2,000", [50_000, 200_000], "V26 sql-not-read: too large", (count) =>
    repeating(table("a", 1999), "alter table app__a add d;alter table app__a drop d;", count),
  ),
  ...limit(
    "tables, and 200 feeds on others",
    [100_000, 1_000_000],
    "V26 sql-not-read: too large",
    (count) =>
      withMigrations(
        times(4, (file) => joined(count / 4, "", (index) => table(`t${file}_${index}`, 1))),
        withFeeds(times(200, (index) => [`app__lost${index}`, "topic"])),
      ),
    "V26 table-missing",
  ),
  [
    "900,000 statements that do not parse, each with 16 new names",
    "V26 sql-not-read: syntax",
    () =>
      withMigrations(
        times(9, (file) =>
          joined(
            100_000,
            "",
            (row) => `x ${joined(16, " ", (n) => `_${((file * 1e5 + row) * 16 + n).toString(36)}`)};`,
          ),
        ),
      ),
  ],
  [
    "64 columns with a type name of 990 KB",
    "V26 sql-not-read: too large",
    () =>
      withMigrations([table("a", 1), ...times(64, (n) => `alter table app__a add d${n} "${"bo".repeat(495_000)}";`)]),
  ],
  [
    "76,000,000 tokens of rows in four statements",
    VALID,
    () => withMigrations(times(4, () => `insert into app__a values ${"(1),".repeat(4_750_000)}(1);`)),
  ],
  [
    "76,000,000 other tokens",
    "V26 sql-not-read: tokens",
    () => withMigrations(times(4, () => `select ${"a+".repeat(9_500_000)}1;`)),
  ],
  [
    "3,000,000 names of tables after a stray quote",
    "V26 sql-not-read: too large",
    () => withMigrations(times(3, (file) => `select '${joined(1_000_000, "", (n) => `table t${file}_${n} `)}`)),
  ],
  [
    "20 problems at the end of each of four long lines",
    "V26 sql-not-read: syntax",
    () => withMigrations(times(4, () => " ".repeat(19_000_000) + "a;".repeat(20))),
  ],
];
