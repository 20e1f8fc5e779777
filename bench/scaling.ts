// What ten times the input costs, one dimension at a time.

import { Database } from "bun:sqlite";
import { createHostTable, createRouter, validate } from "@renox/artifact";
import { migrationOf } from "./app.ts";
import { preflightOfEdited, preflightOver } from "./edits.ts";
import { hostTable } from "./host-table.ts";
import { accepted, printTable, race, type Task } from "./timing.ts";
import { Draft, type FileMap } from "./workloads.ts";

type Addition = (draft: Draft, index: number) => void;

function grown(add: Addition, taskOf: (files: FileMap) => Task): (count: number) => Task {
  return (count) => {
    const draft = new Draft();
    for (let index = 0; index < count; index++) add(draft, index);
    return taskOf(draft.sealed());
  };
}

const validating = (add: Addition) => grown(add, (files) => () => accepted(validate(files)));
const preflighting = (add: Addition) => grown(add, (files) => preflightOfEdited(files));

function append({ files }: Draft, path: string, line: string): void {
  files.set(path, `${files.get(path) ?? ""}${line}\n`);
}

/** A chain, so that the walk is as deep as it is long. */
function addCodeModule(draft: Draft, index: number): void {
  append(draft, index === 0 ? "code/functions/health.js" : `code/c${index - 1}.js`, `import "/c${index}.js";`);
  append(draft, `code/c${index}.js`, `export const c${index} = 1;`);
}

function addImport(draft: Draft, index: number): void {
  append(draft, "code/functions/health.js", `import { n${index} } from "/names.js";`);
  append(draft, "code/names.js", `export const n${index} = 1;`);
}

function addStar(draft: Draft, index: number): void {
  append(draft, "code/functions/health.js", `import { n${index} } from "/barrel.js";`);
  append(draft, "code/barrel.js", `export * from "/m${index}.js";`);
  append(draft, `code/m${index}.js`, `export const n${index} = 1;`);
}

function addInclude(draft: Draft, index: number): void {
  addTemplate(draft, index);
  if (index > 0) append(draft, "templates/partials/p0.jinja", `{% include "partials/p${index}" %}`);
}

function addRoute({ manifest }: Draft, index: number): void {
  manifest.routes.push({
    kind: "function",
    method: "GET",
    path: `/r${index}/:id`,
    module: "functions/health",
    export: "GET",
  });
}

function addTemplate({ manifest, files }: Draft, index: number): void {
  manifest.templates[`partials/p${index}`] = { kind: "partial" };
  files.set(`templates/partials/p${index}.jinja`, "<p>{{ text }}</p>\n");
}

function addTenStatements(draft: Draft, index: number): void {
  const query = (row: number) =>
    `await db.query("select title from app__posts where author = ? limit ${index}, ${row}", [params.id]);\n`;
  if (index === 0) draft.addMigration(0, migrationOf("app__posts"));
  draft.addFunction(`/q${index}/:id`, `functions/q${index}`);
  const body = Array.from({ length: 10 }, (_, row) => query(row)).join("");
  draft.files.set(`code/functions/q${index}.js`, `export async function GET({ db, params }) {\n${body}}\n`);
}

/** No two links have the same path, so each is given to the router. */
function addTenLinks(draft: Draft, index: number): void {
  const id = `pages/p${index}/[id]`;
  draft.manifest.routes.push({ kind: "page", path: `/p${index}/:id`, template: id });
  draft.manifest.templates[id] = { kind: "page", fragments: {} };
  for (let link = 0; link < 10; link++) append(draft, `templates/${id}.jinja`, `<a href="/p${index}/${link}">Next</a>`);
}

const newTable = (index: number) => `create table app__t${index} (id text primary key, n integer);\n`;
const addMigration: Addition = (draft, index) => draft.addMigration(index, newTable(index));

/** The SQL of each migration, by its position. */
type History = (index: number) => string;

const alteredTables: History = (index) => migrationOf(`app__t${index}`);

/** Each file rewrites rows of the table that the one before has made, so all run on sample rows too. */
const backfills: History = (index) => (index % 2 === 0 ? newTable(index) : `update app__t${index - 1} set n = 0;\n`);

/** The active deployment has the first migration, and all the others are new. */
function release(history: History): (count: number) => Task {
  const active = new Draft();
  active.addMigration(0, history(0));
  return grown(
    (draft, index) => draft.addMigration(index, history(index)),
    (files) => preflightOver(active.sealed(), files),
  );
}

/** As the worker runs them: each file in a transaction. */
const sqliteAlone = (history: History) => (count: number) => () => {
  using database = new Database(":memory:");
  database.run("pragma foreign_keys = on");
  for (let index = 0; index < count; index++) database.run(`begin; ${history(index)} commit;`);
};

function findings(count: number): Task {
  const files = new Draft().sealed();
  for (let index = 0; index < count; index++) files.set(`code/f${index}.ts`, new Uint8Array(1));
  return async () => {
    if ((await validate(files)).violations.at(-1)?.omitted !== count - 100)
      throw new Error("the findings were not counted");
  };
}

function policies(count: number): Task {
  const draft = new Draft();
  draft.addPolicies(count);
  const files = draft.sealed();
  return () => accepted(validate(files));
}

function hosts(count: number): Task {
  const json = new TextEncoder().encode(hostTable(count));
  return () => createHostTable(json).free();
}

function matches(count: number): Task {
  const draft = new Draft();
  for (let index = 0; index < count; index++) addRoute(draft, index);
  const router = createRouter(draft.manifest);
  return () => {
    for (let index = 0; index < 10_000; index++)
      if (router.match("GET", `/r${index % count}/7`).status !== 200) throw new Error("no match");
  };
}

const DIMENSIONS: [name: string, count: number, task: (count: number) => Task][] = [
  ["files", 990, validating(({ files }, index) => files.set(`public/f${index}.bin`, `${index}`))],
  ["routes", 990, validating(addRoute)],
  ["templates", 990, validating(addTemplate)],
  ["modules", 6, validating((draft, index) => draft.addModule(`m${index}`))],
  ["migrations", 99, validating(addMigration)],
  ["findings", 990, findings],
  ["policies under one schema", 200, policies],
  ["entries of a host table", 10_000, hosts],
  ["routes behind 10,000 matches", 990, matches],
  ["preflight: JavaScript modules", 990, preflighting(addCodeModule)],
  ["preflight: imports", 2000, preflighting(addImport)],
  ["preflight: `export *` in one barrel", 500, preflighting(addStar)],
  ["preflight: templates", 990, preflighting(addTemplate)],
  ["preflight: includes", 990, preflighting(addInclude)],
  ["preflight: handlers of ten statements", 30, preflighting(addTenStatements)],
  ["preflight: pages of ten links", 100, preflighting(addTenLinks)],
  ["preflight: migrations, without `active`", 99, preflighting(addMigration)],
  ["preflight: new migrations that add a table", 99, release(newTable)],
  ["SQLite alone, on those", 99, sqliteAlone(newTable)],
  ["preflight: new migrations that add or update a table", 99, release(backfills)],
  ["SQLite alone, on those", 99, sqliteAlone(backfills)],
  ["preflight: new migrations that add and alter tables", 20, release(alteredTables)],
  ["SQLite alone, on those", 20, sqliteAlone(alteredTables)],
];

const rows = [["Of", "Count", "Time", "Ten times as many", "Ratio"]];
for (const [name, count, task] of DIMENSIONS) {
  const { few, many } = await race({ few: task(count), many: task(count * 10) }, 2);
  rows.push([
    name,
    count.toLocaleString("en"),
    `${few.toFixed(1)} ms`,
    `${many.toFixed(1)} ms`,
    (many / few).toFixed(1),
  ]);
}
printTable("Ten times the input", rows);
