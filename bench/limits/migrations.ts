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
  ...limit("tables of 2,000 columns", [45, 1500], "V26 sql-not-read: too large", (count) =>
    withMigrations([joined(count, "", (index) => table(`t${index}`, 2000))]),
  ),
  ...limit("rows of seed data", [999_996, 2_000_000], "V26 sql-not-read: semicolons", (count) =>
    repeating(table("a", 2), "insert into app__a values (1, 'one');\n", count),
  ),
  ["1,000,000 statements that do not parse", "V26 sql-not-read: syntax", () => repeating("", "a;", 1_000_000)],
  ["40,000,000 statements that do not parse", "V26 sql-not-read: semicolons", () => repeating("", "a;", 40_000_000)],
  [
    "200,000 columns dropped from a table of 2,000",
    VALID,
    () => repeating(table("a", 1999), "alter table app__a add d;alter table app__a drop d;", 200_000),
  ],
  [
    "1,000,000 tables, and 200 feeds on others",
    "V26 table-missing",
    () =>
      withMigrations(
        times(4, (file) => joined(250_000, "", (index) => table(`t${file}_${index}`, 1))),
        withFeeds(times(200, (index) => [`app__lost${index}`, "topic"])),
      ),
  ],
];
