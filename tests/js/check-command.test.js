import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pack, validateSync } from "@renox/artifact";
import { COMMAND, ROOT, run, scratch, shell, write } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, edited, findings, hashOf, json, routeTable, withModule, withPolicy } from "./support/fixture.js";

const cwd = scratch()({ "ok.tgz": pack(artifact(), { gzip: true }), "hosts.txt": json(routeTable()) });
const renox = (line, options) => run(Array.isArray(line) ? line : line.split(" "), { cwd, ...options });
const bad = edited((manifest) => Object.assign(manifest.app, { timezone: "Europe/Lisbn" }));
const { files: mod, lock, tree } = withModule();
const MARKUP = "public/.a\u009b31m\u202e,%0A::{0}[x](y)<b>";
const folders = {
  ok: artifact(),
  bad,
  mod,
  tree,
  policy: withPolicy("resource.dayz"),
  warned: artifact({ "public/.env": "" }),
  odd: { ...artifact({ [MARKUP]: "" }), "code/b\x1b[2J\n::error::x": "" },
};
for (const [name, files] of Object.entries(folders)) write(join(cwd, name), files);
write(cwd, { "old.lock": lock.replace("1.0.0", "0.9.0"), "bad.tar": pack(bad) });

/** What a terminal is sent. `source` is piped into the command. */
function onTerminal(line, env = "", source = "") {
  const command = `${source} env -u NO_COLOR TERM=xterm ${env} '${process.execPath}' '${COMMAND}' ${line}`;
  return String(shell(`script -qc "${command}" /dev/null || true`, cwd));
}

test("text shows the source with the place marked, then the hash and a summary", () => {
  assert.deepEqual(renox("check bad --tier free"), {
    status: 1,
    stderr: "",
    stdout: `error V4 [unknown-zone] "Europe/Lisbn" is not an IANA time zone
 --> bad/manifest.json:7:17 (app.timezone)
7 |     "timezone": "Europe/Lisbn"
  |                 ^^^^^^^^^^^^^^
  = help: did you mean "Europe/Lisbon"?

hash ${hashOf(bad)}
invalid bad: 1 violation, 9 files, 1.6 KiB
For what a rule asks and why: renox-artifact explain V4
`,
  });
  const refused = renox("check hosts.txt").stdout.split("\n");
  assert.deepEqual([refused[1], refused[4].split(":")[0]], [" --> hosts.txt", "skipped V1 to V12, V14 to V29"]);
});

test("a clean run is the verdict, with one line for what was skipped and one for preflight", () => {
  assert.equal(
    renox("check ok").stdout,
    `skipped, wholly or in part: V2, V10 (--format json says why)
hash ${hashOf(artifact())}
valid ok: 9 files, 1.6 KiB
To learn whether it will also deploy and serve: renox-artifact preflight
`,
  );
  assert.equal(renox("check ok ok.tgz").stdout.match(/preflight/g).length, 1);
  for (const format of ["json", "sarif", "github", "markdown"]) {
    assert.doesNotMatch(renox(`check ok --format ${format}`).stdout, /preflight/);
  }
});

test("checks that lack only an option get no line beside a violation, and one beside a warning", () => {
  const lines = (line) => renox(line).stdout.match(/^skipped.*/gm);
  assert.equal(lines("check bad"), null);
  assert.deepEqual(lines("check warned"), ["skipped, wholly or in part: V2, V10 (--format json says why)"]);
  assert.deepEqual(lines(`check bad --stage load --app other --expected-hash ${hashOf(bad)}`), [
    "skipped V4: the time zone is not looked up at the load stage",
    "skipped V10: limits are clamped to the tier at the load stage, not refused",
  ]);
  const { skipped } = JSON.parse(renox("check mod --format json").stdout);
  assert.deepEqual(
    new Set(skipped.map(({ option }) => option)),
    new Set(["expectedHash", "tier", "lock", "moduleTrees"]),
  );
});

test("the verdict on denied warnings is a refusal", () => {
  const { status, stdout } = renox("check warned --deny-warnings");
  assert.deepEqual([status, stdout.split("\n").at(-2)], [1, "refused warned: 1 denied warning, 10 files, 1.8 KiB"]);
});

test("each flag reaches its rule, and the exit code follows", () => {
  for (const [line, status, expected] of [
    [`ok.tgz --stage upload --tier free --expected-hash ${hashOf(artifact())} --timeout-ms 300000`, 0, []],
    ["ok --expected-hash abc", 1, ["V2 hash-mismatch"]],
    ["ok --app shop", 1, ["V3 wrong-app app.name"]],
    [`bad --stage load --expected-hash ${hashOf(bad)}`, 0, []],
    ["policy", 1, ["V24 policy-invalid policies/app/loans.cedar"]],
    ["policy --no-deep", 0, []],
    ["warned", 0, ["warning H1 env-file public/.env"]],
    ["warned --deny-warnings", 1, ["warning H1 env-file public/.env"]],
    ["mod --module fines=tree --lock old.lock", 1, ["V17 lock-mismatch modules[0].version"]],
    ["mod --module fines=ok", 1, ["V17 module-tree-hash modules[0].hash"]],
    ["hosts.txt --kind route-table", 0, []],
    ["bad/manifest.json", 1, ["V4 unknown-zone app.timezone"]],
  ]) {
    const result = renox(`check ${line} --format json`);
    assert.deepEqual([result.status, findings(JSON.parse(result.stdout))], [status, expected], line);
  }
});

test("JSON is the package's report, and a path that fails stops no other", () => {
  assert.deepEqual(JSON.parse(renox("check - --format=json", { input: pack(bad) }).stdout), validateSync(bad));
  const { status, stdout, stderr } = renox("check ok absent bad.tar --format json");
  assert.deepEqual([status, stderr], [2, "error: absent: no such file or folder\n"]);
  assert.deepEqual(JSON.parse(stdout), [
    { input: "ok", ...validateSync(artifact()) },
    { input: "bad.tar", ...validateSync(bad) },
  ]);
});

test("SARIF and GitHub annotations point at the file, or at the tarball that holds it", () => {
  const reason = '"Europe/Lisbn" is not an IANA time zone (help: did you mean "Europe/Lisbon"?)';
  const text = `app.timezone: ${reason}`;
  const { version, runs } = JSON.parse(renox("check bad bad.tar --format sarif").stdout);
  const [{ tool, results, invocations }] = runs;
  const rules = tool.driver.rules.map(({ id }) => id);
  assert.deepEqual([version, runs.length, rules, invocations[0].executionSuccessful], ["2.1.0", 1, ["V4"], true]);
  const result = (text, physicalLocation) => ({
    ruleId: "V4",
    ruleIndex: 0,
    level: "error",
    message: { text },
    locations: [{ physicalLocation, logicalLocations: [{ fullyQualifiedName: "app.timezone" }] }],
    properties: { id: "unknown-zone" },
  });
  assert.deepEqual(
    results.map(({ partialFingerprints, ...rest }) => rest),
    [
      result(text, { artifactLocation: { uri: "bad/manifest.json" }, region: { startLine: 7, startColumn: 17 } }),
      result(`manifest.json:7: ${text}`, { artifactLocation: { uri: "bad.tar" }, region: { startLine: 1 } }),
    ],
  );
  assert.deepEqual(renox("check bad bad.tar --format github").stdout.match(/^::.*/gm), [
    `::error file=bad/manifest.json,line=7,col=17,title=V4 unknown-zone::bad/manifest.json:7:17 (app.timezone): V4 unknown-zone: ${reason}`,
    `::error file=bad.tar,title=V4 unknown-zone::manifest.json:7:17 (app.timezone) in bad.tar: V4 unknown-zone: ${reason}`,
  ]);
});

test("a code host gets paths from the repository's root, and a person from the working directory", () => {
  const env = { ...process.env, GITHUB_WORKSPACE: join(cwd, "workspace") };
  const paths = (folder, input) =>
    [
      ["github", /(?<=file=)[^,]+/],
      ["sarif", /(?<="uri": ")[^"]+/],
      ["markdown", /(?<=at `)[^:]+/],
      ["text", /(?<=--> )[^:]+/],
    ].map(([format, path]) => renox(["check", input, "--format", format], { cwd: folder, env }).stdout.match(path)[0]);
  const [fromRoot, fromHere] = ["apps/shop/dist/manifest.json", "dist/manifest.json"];
  shell("git init -q workspace/clone", cwd);
  for (const root of ["workspace/clone", "workspace"]) {
    const shop = join(cwd, root, "apps/shop");
    write(join(shop, "dist"), bad);
    assert.deepEqual(paths(shop, "dist"), [fromRoot, fromRoot, fromRoot, fromHere]);
    assert.deepEqual(paths(shop, join(shop, fromHere)), [fromRoot, fromRoot, fromRoot, fromHere]);
  }
});

test("control characters and markup in names stay text in every format", () => {
  const formats = ["text", "json", "sarif", "github"].map((format) => renox(`check odd --format ${format}`).stdout);
  for (const output of formats) assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  const [text, report, sarif, github] = formats;
  assert.doesNotMatch(text, /^\s*::/m);
  assert.deepEqual(JSON.parse(report), validateSync(folders.odd));
  const uris = JSON.parse(sarif).runs[0].results.map(({ locations }) => locations[0].physicalLocation.artifactLocation);
  assert.equal(decodeURIComponent(uris.at(-1).uri), `odd/${MARKUP}`);
  const annotations = github.match(/^::.*/gm);
  assert.equal(annotations.length, uris.length);
  assert.equal(
    annotations.at(-1).split("::")[1],
    String.raw`error file=odd/public/.a\u009b31m\u202e%2C%250A%3A%3A{0}[x](y)<b>,title=V1 path-character`,
  );
  const input = pack(artifact({ "public/.{0}[x](y)": "" }));
  const [{ message }] = JSON.parse(renox("check - --format sarif", { input }).stdout).runs[0].results;
  assert.equal(message.text.split(": ")[0], String.raw`public/.{{0}}\[x\](y)`);
});

test("colour is for a terminal only, and never under NO_COLOR", () => {
  const plain = renox("check bad", { env: { ...process.env, FORCE_COLOR: "1" } }).stdout;
  const withoutProgress = (output) => output.split("\r\x1b[K").at(-1).replaceAll("\r\n", "\n");
  assert.equal(plain.includes("\x1b"), false);
  assert.equal(withoutProgress(onTerminal("check bad")).startsWith("\x1b[1;31merror V4\x1b[0m"), true);
  for (const env of ["NO_COLOR=1", "TERM=dumb"]) assert.equal(withoutProgress(onTerminal("check bad", env)), plain);
});

test("long work shows progress on a terminal, and clears it", () => {
  // The first part is larger than a pipe, so the pause starts only once the command is reading.
  write(cwd, { "slow.tar": pack(artifact({ "public/a": new Uint8Array(3 << 20) })) });
  const source = "(head -c 2000000 slow.tar; sleep 1; tail -c +2000001 slow.tar) |";
  const frames = onTerminal("check -", "NO_COLOR=1", source).split("\r\x1b[K");
  assert.deepEqual([frames.at(-2), frames.at(-1).slice(0, 7)], ["Checking 3.0 MiB of 3.0 MiB, 10 files", "skipped"]);
});

test("misuse exits 2 with one line that names it", () => {
  for (const [line, message] of [
    ["check", "usage: renox-artifact check <path>..."],
    [["check", ""], "an argument is empty"],
    ["hash ok --lsit", "unknown option --lsit; the options are --list, --help"],
    ["check ok --tier", "--tier needs a value: free, paid"],
    ["check ok --app --no-deep", "--app needs a value: <name>"],
    ["check ok --tier gold", '--tier takes free, paid, not "gold"'],
    [
      "check ok --contract 1.5",
      '--contract takes 1.5.2, 1.6, 1.7, 1.8, 1.9, 1.10, 1.11, 1.12, 1.13, latest, not "1.5"',
    ],
    ["check ok --no-deep=false", "--no-deep takes no value"],
    ["check ok --stage upload", 'the "upload" stage needs --expected-hash and --tier'],
    ["check ok --timeout-ms soon", '--timeout-ms takes a number, not "soon"'],
    ["check ok --lock ok", "--lock takes a file, but ok is a folder"],
    ["check ok --module fines=old.lock", "--module fines: old.lock is not a folder"],
    ["check - -", '"-" is one tarball: it cannot be repeated or given a --kind'],
    ["check ok --record-exports", "--record-exports needs --unsealed"],
    ["check - --watch", "standard input cannot be watched; name a folder or a file"],
    ["check ok --watch --stage upload", 'the "upload" stage needs --expected-hash and --tier'],
    ["seal ok", "--out is required"],
    ["seal absent -o out", "absent: no such file or folder"],
    ["seal ok -o ok/out", "--out ok/out is inside ok, which would change the source"],
    ["seal ok -o ok.tgz", "ok.tgz is not a folder"],
    ["routes ok --match books", '--match takes a method and a path, such as "GET /books/7"'],
  ]) {
    assert.deepEqual(renox(line), { status: 2, stdout: "", stderr: `error: ${message}\n` });
  }
  assert.deepEqual([renox([]).status, renox("constructor").status], [2, 2]);
});

test("the help and docs/cli.md have every command and flag", () => {
  assert.equal(renox("--version").stdout.trim(), JSON.parse(readFileSync(join(ROOT, "package.json"))).version);
  const page = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
  for (const name of renox("--help").stdout.match(/(?<=^ {2})[a-z-]+/gm)) {
    const { status, stdout } = renox([name, "--help"]);
    const missing = [name, ...(stdout.match(/--[a-z-]+/g) ?? [])].filter((word) => !page.includes(`\`${word}`));
    assert.deepEqual([status, missing], [0, []]);
  }
});
