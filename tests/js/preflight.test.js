import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Folder, open, pack, ruleNames, validate } from "@renox/artifact";
import { openPath } from "@renox/artifact/node";
import { preflight } from "@renox/artifact/preflight";
import { inProcess, ROOT, scratch, shell } from "./support/disk.js";
import { misuse, test, thrownBy } from "./support/expect.js";
import { CODE, findings, POLICY, SQL, withPolicy } from "./support/fixture.js";
import { ping, running } from "./support/running.js";

const folderOf = scratch();
const MIB = 1 << 20;
const OWN_RULES = ruleNames().filter((rule) => /^(H2|P\d+)$/.test(rule));
const KEY = `AKIA${"Q7".repeat(8)}`;

const skippedOf = ({ skipped }) => skipped.filter(({ rule }) => OWN_RULES.includes(rule));
const rulesOf = (list) => [...new Set(list.map(({ rule }) => rule))];

test("where preflight finds nothing, its report is validate's", async () => {
  assert.deepEqual(await preflight(running()), await validate(running()));
  const faulty = running({ "extra/a.txt": "" }, (manifest) =>
    Object.assign(manifest, { limit: 1, limits: { cpu_ms: "é" } }),
  );
  assert.equal((await validate(faulty)).violations.length, 3);
  assert.deepEqual(await preflight(faulty, { tier: "free" }), await validate(faulty, { tier: "free" }));
});

test("every form of input gives the same report, the end of a large public file included", async () => {
  const files = running({ "public/data.csv": `${"1,2\n".repeat(MIB / 2)}${KEY}\n`, ...ping('import "./gone.js";') });
  const report = await preflight(files);
  assert.deepEqual(findings(report), ["H2 aws-access-key public/data.csv", `P1 import-missing ${CODE}`]);
  const tar = pack(files);
  const inputs = [
    tar,
    new Blob([tar]).stream(),
    new Response(tar),
    new Folder("dist", Object.entries(files)),
    await open(tar),
    await open(files),
    await openPath(folderOf(files)),
  ];
  for (const input of inputs) assert.deepEqual(await preflight(input), report);
  assert.deepEqual(await createRequire(import.meta.url)("@renox/artifact/preflight").preflight(files), report);
});

test("findings are in the order of the rules, and only preflight's say when they strike", async () => {
  const extra = { "public/a.log": "", "public/a.js": KEY, [SQL]: "craete table a;", ...ping('import "zod";') };
  const { ok, code, violations } = await preflight(running(extra, (manifest) => Object.assign(manifest, { limit: 1 })));
  assert.deepEqual([ok, code], [false, "RENOX_DEPLOY_REJECTED"]);
  assert.deepEqual(
    violations.map(({ rule, when }) => [rule, when]),
    [
      ["V9", undefined],
      ["H1", "upload"],
      ["H2", "upload"],
      ["P1", "activation"],
      ["P4", "activation"],
    ],
  );
});

test("the code is Cedar's only while every violation is", async () => {
  const files = { ...withPolicy("resource.weeks < 4"), ...running(), "manifest.json": withPolicy()["manifest.json"] };
  const report = await preflight(files);
  assert.deepEqual([findings(report), report.code], [[`V24 policy-invalid ${POLICY}`], "RENOX_POLICY_INVALID"]);
  assert.equal((await preflight({ ...files, ...ping('import "zod";') })).code, "RENOX_DEPLOY_REJECTED");
});

test("what the control plane would refuse of a folder is a violation", async () => {
  const inFolders = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`public/${index}/a`, ""]));
  for (const [extra, expected] of [
    [inFolders, ["T3 too-many-entries"]],
    [
      { "public/a.bin": new Uint8Array(20 * MIB + 1) },
      ["T5 file-too-large public/a.bin", "H1 large-public-file public/a.bin"],
    ],
  ]) {
    const report = await preflight(new Folder("dist", Object.entries(running(extra))));
    assert.deepEqual([report.ok, report.code, findings(report)], [false, "RENOX_DEPLOY_REJECTED", expected]);
    assert.ok(report.violations.every(({ when }) => when === "upload"));
  }
  assert.deepEqual(findings(await preflight(running(inFolders))), ["warning T3 too-many-entries"]);
});

test("a refused tarball lists every rule of preflight as skipped", async () => {
  const report = await preflight(
    shell("tar -c .", folderOf(running({ "public/a.bin": new Uint8Array(20 * MIB + 1) }))),
  );
  assert.deepEqual([findings(report), report.violations[0].when], [["T5 tar-file-too-large public/a.bin"], "upload"]);
  assert.deepEqual(rulesOf(skippedOf(report)), OWN_RULES);
});

test("without a manifest the files are still scanned, and the other rules are skipped", async () => {
  const report = await preflight({ ...running({ "public/a.js": KEY }), "manifest.json": "{" });
  assert.deepEqual(findings(report), ["V3 json-syntax manifest.json", "H2 aws-access-key public/a.js"]);
  assert.deepEqual(rulesOf(skippedOf(report)), OWN_RULES.slice(1));
});

test("deep: false leaves the code unread and says so, for a stream too", async () => {
  const files = running({ ...ping(`import "zod"; // ${KEY}`), "code/i18n/en.json": "{}" });
  const report = await preflight(files, { deep: false });
  assert.deepEqual(findings(report), []);
  assert.deepEqual(rulesOf(skippedOf(report)).slice(0, 3), ["H2", "P1", "P2"]);
  assert.deepEqual(await preflight(pack(files), { deep: false }), report);
});

test("code past its size limit is V5 alone", async () => {
  const half = `//${"a".repeat(11 * MIB)}`;
  const report = await preflight(running({ "code/a.js": half, "code/b.js": half, "code/i18n/en.json": "{}" }));
  assert.deepEqual(rulesOf([...report.violations, ...report.warnings]), ["V5"]);
  assert.ok(rulesOf(skippedOf(report)).includes("P1"));
});

test("a warning of the contract and a finding of preflight about the same fault appear once", async () => {
  const withoutEntries = (manifest) => delete manifest.entries;
  const hosts = (manifest) => manifest.permissions.network.push("999.999.999.999");
  for (const [extra, edit, warned, restated] of [
    [{ [CODE]: "export const GET = (" }, withoutEntries, "V23", "P1"],
    [{ [CODE]: 'export * from "./gone.js";' }, withoutEntries, "V23", "P1"],
    [{ [CODE]: Buffer.from([0xff]) }, withoutEntries, "V23", "P1"],
    [{ [CODE]: "export const get = () => {};" }, withoutEntries, "V23", "P2"],
    [{ [SQL]: "craete table a;" }, undefined, "V26", "P4"],
    [{ "public/ping": "" }, undefined, "V12", "V12"],
    [{}, hosts, "V9", "P5"],
  ]) {
    const files = running(extra, edit);
    assert.deepEqual(rulesOf((await validate(files)).warnings), [warned]);
    const { violations, warnings } = await preflight(files);
    assert.deepEqual(
      [...violations, ...warnings].map(({ rule }) => rule),
      [restated],
      warned,
    );
  }
});

test("an allowed finding is listed as skipped, and takes no other's place", async () => {
  const many = Array.from({ length: 150 }, (_, index) => `import "package${index}";`).join("\n");
  const allow = ["import-refused"];
  const report = await preflight(running(ping(many)), { allow });
  assert.deepEqual([report.ok, report.code, findings(report)], [true, null, []]);
  assert.deepEqual(skippedOf(report), [{ rule: "P1", reason: "import-refused is not reported: it is allowed" }]);
  const rest = await preflight(running(ping(`${many}\nimport "./gone.js";`)), { allow });
  assert.deepEqual(findings(rest), [`P1 import-missing ${CODE}`]);
});

test("only the ids of the P rules can be allowed", async () => {
  for (const id of ["import-mising", "env-file", "secret-assignment", "route-conflict", "P1"]) {
    for (const input of [running(), new Uint8Array(3)]) {
      const { name, message } = await thrownBy(() => preflight(input, { allow: [id] }));
      assert.equal(name, "TypeError");
      assert.match(
        message,
        new RegExp(`^"${id}" is not a finding that can be allowed.*, import-missing, .*, sql-fails, `),
      );
    }
  }
  const message = 'options.allow must be an array of finding ids, not "sql-fails"';
  await misuse(() => preflight(running(), { allow: "sql-fails" }), message);
});

test("preflight.wasm is loaded by the first call alone, from where init says, and a wrong file is an error", () => {
  assert.deepEqual(inProcess("preflight-loading.js"), {
    byValidate: 1,
    wrongFile: "Could not load preflight.wasm: a different wasm file was given.",
    isOk: true,
    byPreflight: 0,
  });
});

test("preflight.wasm is at most 1,600,000 bytes gzipped, and has no rule of the contract", () => {
  const [engine, own] = ["engine", "preflight"].map((name) => readFileSync(join(ROOT, `pkg/${name}.wasm`)));
  const ofV9 = "so this entry allows nothing";
  assert.deepEqual([engine.includes(ofV9), own.includes(ofV9)], [true, false]);
  const { length } = gzipSync(own, { level: 9 });
  assert.ok(length <= 1_600_000, `${length} bytes`);
});
