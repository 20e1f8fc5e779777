import assert from "node:assert/strict";
import { join } from "node:path";
import { formatReport, pack, validateSync } from "@renox/artifact";
import { run, scratch, write } from "./support/disk.js";
import { misuse, test } from "./support/expect.js";
import { artifact } from "./support/fixture.js";
import { parsed } from "./support/markdown.js";

const misspelt = (manifest) => Object.assign(manifest.app, { timezone: "Europe/Lisbn" });
const files = artifact({ "public/.env": "" }, misspelt);
const report = JSON.parse(JSON.stringify(validateSync(files)));
const withFindings = (...violations) => ({ ...report, violations, warnings: [], skipped: [] });
const results = (report, options) => JSON.parse(formatReport(report, { format: "sarif", ...options })).runs[0].results;

test("a report parsed from JSON gives the command's output in every format", () => {
  const cwd = scratch()({ "app.tar": pack(files) });
  write(join(cwd, "dist"), files);
  for (const format of ["text", "sarif", "github", "markdown"]) {
    for (const [key, path] of Object.entries({ folder: "dist", tarball: "app.tar" })) {
      const { stdout } = run(["check", path, "--format", format, "--deny-warnings"], { cwd });
      assert.equal(`${formatReport(report, { format, [key]: path, denyWarnings: true })}\n`, stdout);
    }
  }
});

test("the options say where the files are", () => {
  const uri = (options) => results(report, options)[0].locations[0].physicalLocation.artifactLocation.uri;
  for (const [options, expected] of [
    [{}, "manifest.json"],
    [{ folder: "" }, "manifest.json"],
    [{ folder: "./" }, "manifest.json"],
    [{ folder: "./my app/" }, "my%20app/manifest.json"],
    [{ folder: "/srv/a#b" }, "file:///srv/a%23b/manifest.json"],
    [{ folder: "C:/app" }, "file:///C:/app/manifest.json"],
    [{ tarball: "-" }, "stdin"],
    [{ folder: "dist", fileOf: ({ path }) => `src/${path}` }, "src/manifest.json"],
    [{ folder: "dist", fileOf: () => undefined }, "dist/manifest.json"],
  ]) {
    assert.equal(uri(options), expected);
  }
  assert.match(formatReport(report), /^ --> manifest\.json:7:17.*^invalid artifact: 1 violation, 1 warning/ms);
  assert.ok(formatReport(report, { color: true }).startsWith("\x1b[1;31merror V4\x1b[0m"));
});

test("every SARIF result has a line, and a fingerprint that outlasts a rebuild", () => {
  const fingerprints = (...args) => results(...args).map((result) => result.partialFingerprints["renoxFinding/v1"]);
  const lines = (report) => results(report).map(({ locations }) => locations[0].physicalLocation.region.startLine);
  const moved = validateSync({ ...files, "manifest.json": `\n\n${files["manifest.json"]}` });
  assert.deepEqual([...lines(report), ...lines(moved)], [7, 1, 9, 1]);
  assert.deepEqual(fingerprints(moved, { folder: "dist/b" }), fingerprints(report, { folder: "dist/a" }));
  const [[zone], [env]] = [report.violations, report.warnings];
  assert.equal(new Set(fingerprints(withFindings(zone, zone, env, { ...env, path: "public/a/.env" }))).size, 4);
});

test("SARIF leaves the line's hash to GitHub's upload action", () => {
  assert.doesNotMatch(formatReport(report, { format: "sarif" }), /primaryLocationLineHash/);
});

test("each of 40 findings can be found from its message alone, which is all that GitHub logs", () => {
  const lines = Array.from({ length: 40 }, (_, index) => index + 1);
  const findings = lines.map((line) => ({ rule: "P1", id: "odd", reason: "a reason", path: "a.js", line, column: 2 }));
  const log = formatReport(withFindings(...findings), { format: "github", folder: "dist" });
  assert.deepEqual(
    log.match(/(?<=^::error .*?::).*/gm),
    lines.map((line) => `dist/a.js:${line}:2: P1 odd: a reason`),
  );
});

test("every format says when a fault would strike", () => {
  const late = withFindings({ rule: "P4", id: "odd", reason: "a reason", when: "activation" });
  for (const format of ["text", "sarif", "github", "markdown"]) {
    assert.match(formatReport(late, { format }), /when: `?fails at activation/);
  }
  assert.equal(results(late)[0].properties.when, "activation");
});

test("a rule of a later version is shown without its documentation", () => {
  const later = withFindings({ rule: "V99", id: "new", reason: "a reason" });
  assert.deepEqual(JSON.parse(formatReport(later, { format: "sarif" })).runs[0].tool.driver.rules, [{ id: "V99" }]);
});

test("users' text stays text in Markdown", () => {
  for (const text of ["`a`` <img src=x> [b](c) **d** @e #1 https://f.example | \\", "```", " a ", "`"]) {
    const finding = { rule: "V1", id: "odd", reason: text, path: text, help: `${text}\n# a` };
    const { kinds, code, prose } = parsed(formatReport(withFindings(finding), { format: "markdown", name: text }));
    assert.deepEqual(kinds, ["codespan", "heading", "list", "list_item", "paragraph", "strong", "text"]);
    assert.deepEqual(code, [text, report.hash, "V1 odd", text, text, `${text}\\u000a# a`]);
    assert.doesNotMatch(prose, /[`@#<]/);
  }
});

test("Markdown fits a comment, and counts what it leaves out", () => {
  const many = withFindings(...Array(2000).fill({ rule: "V1", id: "odd", reason: "a".repeat(100) }));
  const page = formatReport(many, { format: "markdown" });
  const [shown, [rest]] = [page.match(/\*\*error/g).length, page.match(/(?<=\n- and )[\d,]+(?= more items$)/)];
  assert.deepEqual([page.length < 65_536, shown + Number(rest.replace(",", ""))], [true, 2000]);
});

test("misuse is a TypeError", async () => {
  await misuse(() => formatReport({ ok: true }), "report must be a report, not Object");
  await misuse(
    () => formatReport(report, { format: "json" }),
    'options.format must be "text" or "sarif" or "github" or "markdown", not "json"',
  );
  await misuse(
    () => formatReport(report, { folder: "a", tarball: "b" }),
    "options.folder and options.tarball exclude each other",
  );
});
