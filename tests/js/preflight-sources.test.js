// An app in TypeScript, built by Bun with source maps, gets its mistakes named at their own lines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { formatReport, pack } from "@renox/artifact";
import { createPool } from "@renox/artifact/pool";
import { preflight } from "@renox/artifact/preflight";
import { contents, ROOT, run, scratch, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { hashOf } from "./support/fixture.js";
import { running } from "./support/running.js";

const PROJECT = {
  "ping.ts": `import { overdue } from "./lib/loans.ts";
import type { Context } from "./lib/types.ts";

export async function GET(ctx: Context): Promise<Response> {
  const late = await overdue(ctx.db);
  if (late.length === 0) return new Response('📚 none');
  const key: string = '📚📚' + process.env.MAIL_KEY;
  await ctx.jobs.enqueue('remind', { key });
  return Response.json(late);
}
`,
  "book.ts": `import { stamp } from "date-stamp";
import { overdue } from "./lib/loans.ts";
import type { Context } from "./lib/types.ts";

export const load = async (ctx: Context) => ({ late: await overdue(ctx.db), at: stamp() });
export const actions = {
  default() {},
  async borrow({ db }: Context) {
    await db.execute('update app__loans set days = 14, reader = \\'desk\\', shelf = 1');
  },
};
`,
  "lib/types.ts": "export type Context = Record<string, any>;\n",
  // As an editor on Windows saves it.
  "lib/loans.ts": `\uFEFFinterface Loan {
  id: string;
}

export const overdue = (db: any): Promise<Loan[]> =>
  db.query(\`
    select id, reader as due_to
    from app__loans
    where due > 14
  \`);
`.replaceAll("\n", "\r\n"),
  "node_modules/date-stamp/package.json": '{ "name": "date-stamp", "main": "index.js" }',
  "node_modules/date-stamp/index.js": `"use strict";
const { format } = require("node:util");
module.exports = Object.freeze({ stamp: () => format("%d", Date.now()) });
`,
};
const TEMPLATE = { "templates/pages/_error.jinja": "<h1>{#@ pages/_error:4 #}{{ message | shout }}</h1>\n" };

/** Each mistake's place, and the text that starts there. */
const MISTAKES = [
  ["book.ts", 9, "shelf"],
  ["lib/loans.ts", 9, "due >"],
  ["node_modules/date-stamp/index.js", 2, "require("],
  ["pages/_error.html", 4],
  ["ping.ts", 7, "process"],
  ["ping.ts", 8, "remind"],
];
const columnOf = (path, line, text) => [...PROJECT[path].split("\n")[line - 1].split(text)[0]].length + 1;
const EXPECTED = MISTAKES.map(([path, line, text]) =>
  [path, line, ...(text ? [columnOf(path, line, text)] : [])].join(":"),
);

const newProject = scratch();

/** Lays the build out as the platform does. */
function build(...flags) {
  const cwd = newProject(PROJECT, "library");
  const options = ["--target=browser", "--splitting", "--external=node:*", "--sourcemap=external", "--outdir=built"];
  execFileSync(join(ROOT, "node_modules/.bin/bun"), ["build", "ping.ts", "book.ts", ...options, ...flags], { cwd });
  const built = Object.entries(contents(join(cwd, "built")));
  const sourceMaps = Object.fromEntries(built.filter(([path]) => path.endsWith(".map")));
  const code = built.filter(([path]) => path.endsWith(".js")).map(([path, text]) => [`code/${path}`, text]);
  const files = running({ ...Object.fromEntries(code), ...TEMPLATE });
  write(join(cwd, ".renox/out", hashOf(files)), files);
  write(join(cwd, ".renox/sourcemaps", hashOf(files)), sourceMaps);
  write(cwd, { "app.tar": pack(files) });
  return { cwd, files, sourceMaps, renox: (line, more) => run(["preflight", ...line.split(" ")], { cwd, ...more }) };
}

const { cwd, files, sourceMaps, renox } = build();
const arrows = ({ stdout }) => stdout.match(/(?<=--> ).*/g).sort();

test("the command finds the maps, and names each mistake at its own line", () => {
  const printed = renox(".renox/out");
  assert.deepEqual(arrows(printed), EXPECTED);
  assert.match(
    printed.stdout,
    /9 \| +where due > 14\n +\| +\^\^\^\n += built: \.renox\/out\/\w+\/code\/.+\.js:\d+:\d+\n/,
  );
  assert.match(printed.stdout, /= routes: GET \/ping, GET \/books\/:id\n/);
  assert.match(printed.stdout, /require\("node:util"\).*\(in the package "date-stamp"\)/);
  assert.deepEqual(arrows(renox("app.tar")), EXPECTED);
  assert.deepEqual(arrows(renox("-", { input: pack(files) })), EXPECTED);
});

test("so it does for a minified build", () => {
  assert.deepEqual(arrows(build("--minify").renox(".renox/out")), EXPECTED);
});

test("annotations, SARIF and Markdown lead with the source, from the repository's root", () => {
  write(join(cwd, "../.git"), {});
  const expected = EXPECTED.map((place) => `library/${place}`);
  const annotations = renox(".renox/out --format github").stdout.matchAll(/ file=(.+?),line=(\d+)(?:,col=(\d+))?/g);
  assert.deepEqual(Array.from(annotations, (match) => match.slice(1).filter(Boolean).join(":")).sort(), expected);
  const { results } = JSON.parse(renox("app.tar --format sarif").stdout).runs[0];
  const placeOf = ({ locations: [{ physicalLocation: at }] }) => [at.artifactLocation.uri, ...Object.values(at.region)];
  assert.deepEqual(results.map((result) => placeOf(result).join(":")).sort(), expected);
  const markdown = renox(".renox/out --format markdown").stdout;
  assert.deepEqual(markdown.match(/(?<=^- \*\*.* at `)[^`]+/gm).sort(), expected);
  assert.match(markdown, /routes: `GET \/ping, GET \/books\/:id`/);
});

test("the option, the pool and the flag give one report", async () => {
  const report = await preflight(files, { sourceMaps });
  assert.deepEqual(arrows({ stdout: formatReport(report) }), EXPECTED);
  const pool = createPool({ threads: 1 });
  assert.deepEqual(await pool.preflight(files, { sourceMaps }).finally(() => pool.close()), report);
  const elsewhere = newProject(files);
  assert.deepEqual(
    JSON.parse(run(["preflight", elsewhere, "--source-maps", join(cwd, "built"), "--format=json"]).stdout),
    report,
  );
  assert.equal(renox("app.tar --source-maps nowhere").status, 2);
  await assert.rejects(preflight(files, { sourceMaps: { "ping.js.map": {} } }), TypeError);
});

test("a map of another build, or of code that was edited since, is not trusted", async () => {
  const edited = { ...files, "code/ping.js": `// Edited\n\n${files["code/ping.js"]}` };
  const swapped = { ...sourceMaps, "ping.js.map": sourceMaps["book.js.map"] };
  for (const [input, maps] of [
    [edited, sourceMaps],
    [files, swapped],
  ]) {
    const { violations, warnings, skipped } = await preflight(input, { sourceMaps: maps });
    const inPing = [...violations, ...warnings].filter(({ path, line }) => path === "code/ping.js" && line);
    assert.deepEqual(
      inPing.map(({ source }) => source),
      [undefined, undefined],
    );
    assert.equal(skipped.filter(({ reason }) => /ping\.js.*stale/.test(reason)).length, 1);
  }
});
