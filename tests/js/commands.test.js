import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cedarSchema, diff, errorInfo, explain, inspect, pack, ruleNames } from "@renox/artifact";
import { contents, ROOT, run, scratch, shell, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, edited, hashOf, listingOf, SQL, sources, withPolicy } from "./support/fixture.js";
import { running } from "./support/running.js";

const cwd = scratch()({ "ok.tar": pack(artifact()) });
const renox = (line, options) => run(Array.isArray(line) ? line : line.split(" "), { cwd, ...options });
const printed = (line) => JSON.parse(renox(`${line} --format json`).stdout);
const [HASH, MISNAMED] = [hashOf(artifact()), "0".repeat(64)];
const folders = {
  ok: artifact(),
  [MISNAMED]: artifact(),
  src: sources(),
  bad: { ...sources(), notes: "" },
  policy: withPolicy("resource.dayz"),
  wider: edited((manifest) => manifest.permissions.network.push("api.example.com")),
  warned: sources({ "public/.env.txt": "" }),
  later: running({}, (manifest) => Object.assign(manifest, { authz: { user_attrs: ["is_member"] } })),
  rewritten: artifact({ [SQL]: "select 1;" }),
};
for (const [name, files] of Object.entries(folders)) write(join(cwd, name), files);

test("hash prints the hash or the listing", () => {
  assert.deepEqual(renox("hash ok"), { status: 0, stdout: `${HASH}\n`, stderr: "" });
  assert.equal(renox("hash - --list", { input: pack(artifact()) }).stdout, listingOf(artifact()));
});

test("seal creates the hash-named folder once, and never changes the source or another folder", () => {
  for (const source of ["src", "src", MISNAMED]) {
    assert.deepEqual(renox(`seal ${source} --out out`), { status: 0, stdout: `out/${HASH}\n`, stderr: "" });
  }
  assert.deepEqual([readdirSync(join(cwd, "out")), contents(join(cwd, "out", HASH))], [[HASH], artifact()]);
  assert.deepEqual([contents(join(cwd, "src")), printed("seal src -o out").folder], [sources(), `out/${HASH}`]);
  write(join(cwd, "out", HASH), { extra: "" });
  assert.equal(renox("seal src -o out").stderr, `error: out/${HASH} exists with other content; it was left as it is\n`);
});

test("an invalid tree creates nothing", () => {
  for (const line of [
    "seal bad -o none",
    "seal src -o none --app shop",
    "seal warned -o none --deny-warnings",
    "pack policy -o none/a.tgz",
  ]) {
    const { status, stdout } = renox(line);
    assert.deepEqual([status, stdout, existsSync(join(cwd, "none"))], [1, "", false]);
  }
});

test("seal reports in the formats of CI", () => {
  const annotation = /^::warning file=warned\/public\/\.env\.txt,title=H1 env-file::/;
  const [sealed, denied] = ["", " --deny-warnings"].map((flag) =>
    renox(`seal warned -o ci-out --format github${flag}`),
  );
  const folder = sealed.stdout.trimEnd().split("\n").at(-1);
  assert.match(sealed.stdout, annotation);
  assert.match(denied.stdout, annotation);
  assert.deepEqual([sealed.status, denied.status, existsSync(join(cwd, folder, "public.json"))], [0, 1, true]);
  const { stdout, stderr } = renox("seal warned -o ci-out --format sarif");
  assert.deepEqual([JSON.parse(stdout).runs[0].results[0].ruleId, stderr], ["H1", `${folder}\n`]);
  assert.match(renox("seal bad -o none --format markdown").stdout, /^### `bad` is invalid\n/);
});

test("pack writes the package's bytes, and replaces other content only by force", () => {
  const [plain, gzipped] = [false, true].map((gzip) => Buffer.from(pack(artifact(), { gzip })));
  const after = (line) => [renox(`pack ${line}`).status, readFileSync(join(cwd, line.split(" ")[2]))];
  assert.deepEqual(after("ok -o up/a.tgz"), [0, gzipped]);
  assert.deepEqual(after("ok -o up/a.tar"), [0, plain]);
  assert.deepEqual(after("ok -o up/a.tar"), [0, plain]);
  assert.deepEqual(after("ok -o up/a.tar --gzip"), [2, plain]);
  assert.deepEqual(after("ok -o up/a.tar --gzip --force"), [0, gzipped]);
  const { stdout } = renox("pack policy --no-deep --out -", { encoding: "buffer" });
  assert.deepEqual(stdout, Buffer.from(pack(folders.policy)));
});

test("no spelling of the output leads into the source", () => {
  shell("ln -s ok/code link", cwd);
  for (const line of [
    "pack ok --force -o link/../manifest.json",
    "pack ok -o absent/../link/a.tar",
    "seal ok -o link/../out",
  ]) {
    assert.match(renox(line).stderr, /is inside ok, which would change the source/);
  }
  assert.deepEqual(contents(join(cwd, "ok")), artifact());
  assert.equal(renox("pack ok -o link/../../beside.tar").status, 0);
  assert.ok(existsSync(join(cwd, "beside.tar")));
});

test("a slip in the arguments is named, and no pipe is waited for", () => {
  shell("mkfifo pipe.json && cp -R ok linked && ln linked/manifest.json outside", cwd);
  for (const [line, message] of [
    ["pack ok -o new/", "--out takes the name of a file, not new/"],
    ["seal ok -o -", "seal creates a folder, so it cannot write to standard output"],
    ["seal - -o out", "this command does not read standard input; name a folder or a tarball"],
    ["routes pipe.json", "pipe.json is neither a folder nor a regular file"],
    ["check ok --lock pipe.json", "--lock takes a file, but pipe.json is not a regular one"],
    ["check ok --kind manifest", "--kind is for a single document, but ok is a folder"],
  ]) {
    assert.deepEqual(renox(line), { status: 2, stdout: "", stderr: `error: ${message}\n` });
  }
  assert.match(renox("preview linked").stderr, /V1 \[hard-link\]/);
  assert.deepEqual(renox("help help"), renox("--help"));
});

test("a name cannot give a command to a CI runner", () => {
  write(join(cwd, "ci"), { ...artifact(), "##[error]a ##vso[b]": "" });
  for (const format of ["text", "json", "sarif", "github", "markdown"]) {
    assert.match(renox(`check ci --format ${format}`).stdout, /^(?!.*##(vso)?\[).*##\\+u005berror/s);
  }
});

test("diff exits 1 only for a blocking change or an invalid side, which it names", async () => {
  const verdict = (line) => {
    const { status, stdout, stderr } = renox(`diff ${line}`);
    return [status, stderr.match(/^invalid \w+/m)?.[0] ?? stdout.trimEnd().split("\n").at(-1)];
  };
  assert.deepEqual(["ok.tar ok", "ok wider", "ok rewritten", "bad ok", "ok bad", `ok ${MISNAMED}`].map(verdict), [
    [0, "no changes"],
    [0, "no blocking change: 1 flagged, 1 listed"],
    [1, "blocked: 1 blocking, 0 flagged, 2 listed"],
    [1, "invalid bad"],
    [1, "invalid bad"],
    [1, `invalid ${MISNAMED}`],
  ]);
  assert.deepEqual([verdict("ok policy"), verdict("ok policy --no-deep")[0]], [[1, "invalid policy"], 0]);
  assert.deepEqual(verdict(`${MISNAMED} ok`), [1, `invalid ${MISNAMED}`]);
  assert.deepEqual(printed("diff ok wider"), await diff(artifact(), folders.wider));
});

test("--contract reaches every command that reads a manifest", () => {
  for (const line of [
    "check later",
    "preflight later --unsealed",
    "seal later -o later-out",
    "pack later -o later.tar",
    "diff later.tar later",
    "routes later --match /ping",
    "routes later/manifest.json",
    "routes later/manifest.json --match /ping",
    "inspect later --unsealed",
  ]) {
    const statuses = ["1.12", "1.11"].map((contract) => renox(`${line} --contract ${contract}`).status);
    assert.deepEqual(statuses, [0, 1], line);
  }
  assert.match(renox("cedar-schema later --contract 1.12").stdout, /is_member/);
});

test("routes prints the table or a decision", async () => {
  assert.deepEqual(printed("routes ok/manifest.json"), (await inspect(artifact())).routes);
  assert.deepEqual(renox("routes ok.tar").stdout.split("\n"), [
    "  KIND      METHODS        PATH OR NAME  SOURCE",
    "  function  GET            /ping         functions/ping",
    "  page      GET,HEAD,POST  /books/:id    pages/books/[id]  actions default, borrow",
    "",
  ]);
  for (const [request, start] of [
    ["GET /books/7", "200 page /books/:id\n"],
    ["/hours.txt", "200 static file\n  file  public/hours.txt\n"],
    ["GET /books/7/?a", "308 Permanent Redirect\nLocation: /books/7?a\n"],
    ["put /ping", "405 Method Not Allowed\nAllow: GET, HEAD\n"],
    ["GET /absent", "404 Not Found\n"],
  ]) {
    assert.equal(renox(["routes", "ok", "--match", request]).stdout.slice(0, start.length), start);
  }
});

test("inspect, cedar-schema and explain print what the package gives", async () => {
  assert.deepEqual(printed("inspect ok --tier free"), await inspect(artifact(), { tier: "free" }));
  assert.match(renox("inspect ok").stdout, /^ {2}files +\[#\.{19}\] {2}9 of 10,000$/m);
  assert.equal(renox("cedar-schema policy").stdout.trimEnd(), (await cedarSchema(folders.policy)).trimEnd());
  assert.deepEqual([printed("explain v8"), printed("explain renox_oom")], [explain("V8"), errorInfo("RENOX_OOM")]);
  assert.equal(renox("explain V8").stdout.split("\n")[0], "V8: Route conflicts");
  assert.match(renox("explain RENOX_OOM").stdout, /^ {2}HTTP status +503$/m);
  assert.deepEqual([printed("explain").map(({ rule }) => rule), renox("explain V99").status], [ruleNames(), 2]);
});

test("explain knows every finding's id", () => {
  const [, union] = /type FindingId =([^;]+);/.exec(readFileSync(join(ROOT, "js/generated/names.ts"), "utf8"));
  const ids = union.match(/[\w-]+/g);
  assert.ok(ids.includes("sql-fails"));
  assert.deepEqual(
    ids.filter((id) => !explain(id)?.text.includes(`\`${id}\``)),
    [],
  );
  const { rule, text } = printed("explain SQL-fails");
  assert.deepEqual([rule, text.split("\n").length, explain("cpu_ms"), explain("")], ["P4", 1, undefined, undefined]);
  assert.match(renox("explain sql-fails").stdout, /^P4: Migrations\n.*^- `sql-fails`: SQLite refuses a statement/ms);
  assert.deepEqual(renox("explain path-segment").stdout.match(/^\w+(?=: )/gm), ["V1", "T4"]);
});
