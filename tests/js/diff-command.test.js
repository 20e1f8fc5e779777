import assert from "node:assert/strict";
import { join } from "node:path";
import { diff, formatDiff, pack } from "@renox/artifact";
import { run, scratch, write } from "./support/disk.js";
import { misuse, test } from "./support/expect.js";
import { artifact, edited, SQL, withModule } from "./support/fixture.js";
import { parsed } from "./support/markdown.js";

const named = (count, path, content) => Object.fromEntries(Array.from({ length: count }, (_, n) => [path(n), content]));
const widen = (manifest) => manifest.permissions.network.push("api.example.com");
const NAME = "`a`` <img src=x> [b](c) **d** @e #1";
const { files: withFines } = withModule();
const folders = {
  active: artifact(named(4, (n) => `code/chunks/old${n}.js`, "// a\n")),
  rebuilt: artifact(
    { ...named(3, (n) => `code/chunks/new${n}.js`, "// abcdef\n"), "public/hours.txt": "9 to 6\n" },
    widen,
  ),
  ok: artifact(),
  wider: edited(widen),
  rewritten: artifact({ [SQL]: "select 1;" }, widen),
  odd: { ...withFines, "manifest.json": withFines["manifest.json"].replace("official", `path:${NAME}`) },
  fines: withFines,
  routed: edited(({ routes }) =>
    routes.push(...Array.from({ length: 150 }, (_, n) => ({ ...routes[0], path: `/p${n}` }))),
  ),
  dropped: artifact({ "migrations/app/002_drop.sql": "drop table app__loans;", "migrations/app/003_z.sql": "" }),
  misspelt: artifact({ "migrations/app/002_tags.sql": "create tabel app__tags (id);" }),
  bad: { ...artifact(), notes: "" },
};
const cwd = scratch()({ "wider.tar": pack(folders.wider) });
for (const [name, files] of Object.entries(folders)) write(join(cwd, name), files);
const renox = (line) => run(["diff", ...line.split(" ")], { cwd });

test("--deny-flagged exits 1 for a flagged change, and says so", () => {
  const verdict = ({ status, stdout }) => [status, stdout.split("\n").at(-2)];
  assert.deepEqual(
    ["ok wider", "wider ok"].map((paths) => verdict(renox(`${paths} --deny-flagged`))),
    [
      [1, "refused, since flagged changes are denied: 0 blocking, 1 flagged, 1 listed"],
      [0, "no blocking change: 0 flagged, 2 listed"],
    ],
  );
});

test("a passing verdict in text says what it leaves to preflight", () => {
  const { status, stdout, stderr } = renox("ok misspelt");
  assert.equal(status, 0);
  assert.match(stdout, /\nno blocking change: .*\n$/);
  assert.match(stderr, /runs no migration; renox-artifact preflight does\n$/);
  for (const line of ["ok ok", "ok rewritten", "ok misspelt --deny-flagged", "ok misspelt --format json"])
    assert.equal(renox(line).stderr, "");
});

test("one path is a first deployment", async () => {
  assert.deepEqual(JSON.parse(renox("wider --format json").stdout), await diff(null, folders.wider));
  for (const format of ["text", "markdown", "github"]) {
    const { status, stdout } = renox(`wider --format ${format}`);
    assert.match(stdout, /a first deployment.*Flagged for review.*api\.example\.com.*001_loans\.sql will run/s);
    assert.equal(status, 0);
  }
  assert.deepEqual([renox("wider --deny-flagged").status, renox("bad").status], [1, 1]);
});

test("the verdict counts the changes past the cap too", () => {
  assert.match(renox("ok routed").stdout, /^no blocking change: 0 flagged, 151 listed$/m);
});

test("code and assets fold into a count and a size, after the changes that matter", () => {
  const text = renox("active rebuilt").stdout.match(/(?<=^ {2}- ).*/gm);
  assert.match(text[0], /api\.example\.com/);
  assert.deepEqual(text.slice(-3), [
    "code/ has 3 files added, 4 files removed (30 B new or changed, 10 B more in all)",
    "public/ has 1 file changed (7 B new or changed, the same size in all)",
    "also different: manifest.json, public.json",
  ]);
  assert.deepEqual(parsed(renox("active rebuilt --format markdown").stdout).code.slice(3), text);
});

test("a file that another line names gets none for its size", () => {
  const lines = renox("ok dropped").stdout.match(/(?<=^ {2}- ).*/gm);
  assert.deepEqual(lines, [
    "the table app__loans is dropped with its rows (migrations/app/002_drop.sql)",
    "migrations/app/002_drop.sql will run (1 of 2)",
    "migrations/app/003_z.sql will run (2 of 2)",
    "also different: migrations/checksums.json, 2 files named above",
  ]);
});

test("formatDiff gives the command's output", async () => {
  const changes = await diff(folders.ok, folders.rewritten);
  for (const format of ["text", "markdown", "github"]) {
    const { stdout } = renox(`ok rewritten --format ${format} --deny-flagged`);
    assert.equal(`${formatDiff(changes, { format, folder: "rewritten", denyFlagged: true })}\n`, stdout);
  }
  assert.ok(formatDiff(changes, { color: true }).includes("\x1b[1;31mBlocking\x1b[0m"));
  await misuse(() => formatDiff({ ok: true }), "diff must be a diff, not Object");
});

test("annotations are on the file that has the change", () => {
  const annotations = (line) => renox(`${line} --format github`).stdout.match(/^::.*?(?=::)/gm);
  assert.deepEqual(["ok rewritten", "ok dropped", "ok wider.tar --deny-flagged", "ok bad"].flatMap(annotations), [
    `::error file=rewritten/${SQL},title=migration-changed`,
    "::warning file=rewritten/manifest.json,title=network-added",
    "::warning file=dropped/migrations/app/002_drop.sql,title=data-loss",
    "::error file=wider.tar,title=network-added",
    "::error file=bad/notes,title=V1 unexpected-top-level",
  ]);
});

test("users' text stays text in Markdown", () => {
  const { kinds, code, prose } = parsed(renox("fines odd --format markdown").stdout);
  assert.deepEqual(kinds, ["codespan", "heading", "list", "list_item", "text"]);
  assert.ok(code.some((text) => text.includes(NAME)));
  assert.doesNotMatch(prose, /[`@#<]/);
});
