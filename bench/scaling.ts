// What ten times the input costs, one dimension at a time.

import { createHostTable, createRouter, validate } from "@renox/artifact";
import { preflightOfEdited } from "./edits.ts";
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

function addMigration({ files }: Draft, index: number): void {
  files.set(
    `migrations/app/${String(index + 1).padStart(3, "0")}_step.sql`,
    `create table app__t${index} (id text primary key, n integer);\n`,
  );
}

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
  ["preflight: migrations", 99, preflighting(addMigration)],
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
