// Inputs on which oxc, minijinja or SQLite would run for minutes, and large ordinary ones that must be checked whole.

import { seal } from "@renox/artifact";
import { type Draft, WORKLOADS } from "../workloads.ts";
import { artifact, joined, MIB, nested, type Subject, type Trial, times, VALID } from "./trial.ts";

const ENDLESS = "with recursive n(i) as (select 1 union all select i + 1 from n)";
const HEALTH = "code/functions/health.js";

const preflighting = (change: (draft: Draft) => unknown) => (): Subject => ({
  files: seal(artifact(change).files, { deep: false }).files,
  call: "preflight",
});

const migrationPath = (index: number, owner = "app") =>
  `migrations/${owner}/${String(index + 1).padStart(3, "0")}_step.sql`;

const migrations = (texts: () => string[]) =>
  preflighting(({ files }) => texts().map((text, index) => files.set(migrationPath(index), text)));

const chunks = (texts: () => string[]) =>
  preflighting(({ files }) => {
    const imports = texts().map((text, index) => {
      files.set(`code/c${index}.js`, text);
      return `import "/c${index}.js";`;
    });
    files.set(HEALTH, `${imports.join("")}export function GET() {}`);
  });

const templates = (texts: () => string[]) =>
  preflighting(({ files, manifest }) =>
    texts().map((text, index) => {
      manifest.templates[`partials/p${index}`] = { kind: "partial" };
      return files.set(`templates/partials/p${index}.jinja`, text);
    }),
  );

const costlySql = (name: string, sql: () => string): Trial => [name, "P4 not-checked", migrations(() => [sql()])];
const costlyCode = (name: string, code: () => string): Trial => [name, "P1 not-checked", chunks(() => [code()])];

const indexed = (columns: string) =>
  `create table app__t(a, b, c, d);${joined(500, "", (n) => `create index app__i${n} on app__t(${columns});`)}`;

const doubledViews = () =>
  `create view app__v0 as select 1 as x;${joined(30, "", (n) => `create view app__v${n + 1} as select * from app__v${n} union all select * from app__v${n};`)}`;

const long = (bytes: number) => `printf('%.*c', ${bytes} + i - i, 'a')`;

export const PREFLIGHT: Trial[] = [
  ["the heavy workload", VALID, () => ({ files: WORKLOADS.heavy(), call: "preflight" })],
  [
    "8 MB of seed rows",
    VALID,
    migrations(() => [
      `create table app__t(id integer primary key, a text, b real); create index app__i on app__t(a);
      ${joined(100, "", (batch) => `insert into app__t values ${joined(1200, ",", (n) => `(${batch * 1200 + n}, 'the text of row ${n} of a long seed, batch ${batch}', ${n}.5)`)};`)}`,
    ]),
  ],
  [
    "a history of 500 migrations",
    VALID,
    migrations(() =>
      times(500, (n) =>
        n % 5 === 0
          ? `create table app__t${n} (id text primary key, a text, b integer); create index app__i${n} on app__t${n} (a);`
          : `alter table app__t${n - (n % 5)} add column c${n} text;`,
      ),
    ),
  ],
  costlySql("a query that never ends", () => `${ENDLESS} select max(i) from n;`),
  costlySql(
    "rows that never end",
    () => `create table app__t(a); insert into app__t ${ENDLESS} select ${long(500)} from n;`,
  ),
  costlySql("a sort that never ends", () => `${ENDLESS} select random() r from n order by r;`),
  costlySql("a quadratic search", () => `${ENDLESS} select instr(${long(2e6)}, ${long(1e6)} || 'b') from n;`),
  costlySql(
    "dates without end",
    () => `${ENDLESS} select max(strftime('%Y %j %f', i * 1.5, 'unixepoch', '+1 month')) from n;`,
  ),
  costlySql(
    "joins that are costly to plan",
    () => indexed("a, b, c, d") + `select 1 from app__t${" natural join app__t".repeat(63)};`.repeat(100),
  ),
  costlySql(
    "statements that are costly to prepare",
    () => indexed("a, b") + "delete from app__t where 0;".repeat(300_000),
  ),
  ["views that double", "P4 sql-fails", migrations(() => [`${doubledViews()} select * from app__v30;`])],
  costlySql(
    "renames under a large schema",
    () =>
      joined(500, "", (n) => `create table app__t${n} (a, b, c);`) +
      "alter table app__t0 rename a to z; alter table app__t0 rename z to a;".repeat(5000),
  ),
  [
    "a query that never ends in each of 64 modules",
    "P4 not-checked",
    preflighting((draft) =>
      times(64, (n) => {
        draft.addModule(`m${n}`);
        return draft.files.set(migrationPath(1, `m${n}`), `${ENDLESS} select max(i) from n;`);
      }),
    ),
  ],
  costlyCode("a BigInt of 8 MB", () => `0x${"f".repeat(8e6)}n;`),
  costlyCode("parentheses that are parsed over and over", () => nested("(a=", `[${"1,".repeat(1e6)}]`, ")", 300)),
  costlyCode(
    "100,000 private names",
    () => `class A { ${joined(100_000, "", (n) => `#member${n} = this.#member${99_999 - n};`)} }`,
  ),
  costlyCode("200,000 imports that are exported again", () => {
    const names = joined(200_000, ",", (n) => `a${n}`);
    return `import { ${names} } from "node:util"; export { ${names} }`;
  }),
  [
    "modules that each fill the memory",
    "P1 not-checked",
    chunks(() => times(2, (n) => `[${n},${"a,".repeat(4.9 * MIB)}];`)),
  ],
  [
    "600 modules that each overflow the stack",
    "P1 not-checked",
    chunks(() => times(600, (n) => `${"!".repeat(30_000)}${n};`)),
  ],
  ["95 MiB of template tags", "P3 not-checked", templates(() => times(5, (n) => `${n}${"{{a}}".repeat(3.8 * MIB)}`))],
];
