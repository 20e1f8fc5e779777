// The contract checker passes on this project, and each of its checks fails when it should.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLES, PROJECT, runChecker, runScript, Scratch } from "./support/checker-clone.js";

const DOCS_CHECK = "every error code in README.md and docs/ is in the catalogue";
const NAMING =
  "name a folder <case>-artifact and a file <kind>.<case>.valid.json or .invalid.json; the kinds are manifest, " +
  "route-table, migrations-checksums, public-manifest, overrides-index";

/** Asserts all the failures of a run. A finding's own words are the engine's, so they are cut to its rule or option. */
function assertFailures({ status, failures, passes, summary, stderr }, expected) {
  assert.equal(stderr, "");
  const shortened = Object.entries(failures).map(([label, details]) => [
    label,
    details.map((detail) => detail.replace(/(?<=\bV\d+): .*|(?<=^options\.\w+) .*/, "")),
  ]);
  assert.deepEqual(Object.fromEntries(shortened), expected);
  assert.equal(summary, `${passes.length} passed, ${shortened.length} failed`);
  assert.equal(status, shortened.length === 0 ? 0 : 1);
}

test("the project passes, with a line for every example", () => {
  const run = runChecker(PROJECT);
  assertFailures(run, {});
  assert.deepEqual(
    run.passes.filter((label) => label.startsWith("artifact/")).map((label) => label.split(" ")[0]),
    readdirSync(join(PROJECT, EXAMPLES, "artifact"))
      .map((name) => `artifact/${name}`)
      .sort(),
  );
});

test("a clone with nothing installed passes with --no-deep, which accepts the faults of code and Cedar", (t) => {
  const run = runChecker(Scratch.clone(t).root, ["--no-deep"]);
  assertFailures(run, {});
  assert.deepEqual(
    run.passes.filter((label) => label.includes("without the deep checks")).map((label) => label.split(" ")[0]),
    ["artifact/broken-cedar-artifact", "artifact/broken-exports-artifact"],
  );
});

test("an empty or a missing folder fails", (t) => {
  const folder = new Scratch(t);
  folder.write("expected.json", "{}");
  folder.write("README.md", "No examples yet.");
  assertFailures(runChecker(PROJECT, [folder.root]), {
    [`${folder.root} holds examples`]: [`there are none: ${NAMING}`],
  });
  const missing = runChecker(PROJECT, [folder.path("missing")]);
  assert.deepEqual([missing.status, Object.keys(missing.failures)], [1, [`${folder.path("missing")} holds examples`]]);
});

test("a wrong argument is a usage error", () => {
  for (const args of [["--shallow"], ["--docs"], ["one", "two"]]) {
    const { status, stdout, stderr } = runChecker(PROJECT, args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^Usage: /m);
  }
});

test("documents in a flat folder are held to their names and expectations", (t) => {
  const folder = new Scratch(t);
  const conflict = (name, expectation) => {
    folder.take("artifact/manifest.same-shape.invalid.json", name);
    folder.replace(name, "[expect: V8]", expectation);
  };
  conflict("manifest.no-expectation.invalid.json", "");
  conflict("manifest.other-rule.invalid.json", "[expect: V7]");
  conflict("manifest.not-the-schema.invalid.json", "[expect: pattern]");
  conflict("manifest.refused.valid.json", "");
  conflict("manifest.expecting.valid.json", "[expect: V8]");
  conflict("manifest.contract.invalid.json", "[expect: V8] [contract: 2.0]");
  conflict("manifest.tier.invalid.json", "[expect: V8] [tier: gold]");
  conflict("manifest.warning.invalid.json", "[expect: V8] [warns: V27]");
  folder.take("artifact/manifest.security-in-version-0.invalid.json", "manifest.schema.invalid.json");
  folder.replace("manifest.schema.invalid.json", "[expect: V3]", "[expect: security]");
  folder.take("artifact/manifest.minimal.valid.json", "manifest.accepted.invalid.json");
  folder.write("manifest.valid.json", `\ufeff${folder.read("manifest.accepted.invalid.json")}`);
  folder.take("artifact/manifest.minimal.valid.json", "manifests.minimal.valid.json");
  folder.take("artifact/manifest.minimal.valid.json", "manifest.minimal.json");
  folder.take("artifact/shop-artifact", "shop");
  assertFailures(runChecker(PROJECT, [folder.root]), {
    "manifest.accepted.invalid.json is refused": ["it is valid"],
    "manifest.expecting.valid.json passes": ["it is named as valid, but expects V8"],
    "manifest.minimal.json is named as an example": [NAMING],
    "manifest.not-the-schema.invalid.json breaks the schema": ["expected a schema-level fault, but found:", "V8"],
    "manifest.other-rule.invalid.json breaks V7": ["expected V7, but found:", "V8"],
    "manifest.refused.valid.json passes": ["V8"],
    "manifest.contract.invalid.json breaks V8": ["options.contract"],
    "manifest.tier.invalid.json is refused": ["[tier: gold] should give free or paid"],
    "manifest.warning.invalid.json breaks V8": ["it gets no warning of V27"],
    "manifests.minimal.valid.json is named as an example": [NAMING],
    "shop is named as an example": [NAMING],
  });
});

test("an invalid example that is not JSON does not pass for being refused", (t) => {
  const folder = new Scratch(t);
  folder.write("manifest.cut.invalid.json", '{ "$comment": "[expect: V3]"');
  const { status, failures } = runChecker(PROJECT, [folder.root]);
  assert.equal(status, 1);
  assert.match(failures["manifest.cut.invalid.json is refused"][0], /^the \$comment cannot be read: /);
});

test("folders in a nested layout are held to their hashes, and the hello table to its artifact", (t) => {
  const folder = new Scratch(t);
  const take = (name, to = name) => folder.take(`artifact/${name}-artifact`, `artifact/${to}-artifact`);
  folder.take("hello-artifact");
  const [hash, other] = [folder.hashIn("hello-artifact"), "0".repeat(64)];
  folder.replace("hello-artifact/route-table.json", hash, other);
  take("notes");
  folder.move("artifact/notes-artifact/<hash>", "artifact/notes-artifact/latest");
  take("broken-feed");
  folder.move("artifact/broken-feed-artifact/<hash>", `artifact/broken-feed-artifact/${other}`);
  take("shop");
  folder.write("artifact/shop-artifact/old/manifest.json", "{}");
  // The contract's broken folders are known by name, whatever their manifests say.
  take("shop", "broken-templates");
  take("notes", "broken");
  folder.write("artifact/broken-artifact/<hash>/code/extra.js", "");
  take("notes", "broken-other");
  folder.take("artifact/notes-artifact", "notes");
  folder.write("client-events/batch.valid.json", "{}");
  assertFailures(runChecker(PROJECT, [folder.root]), {
    "hello-artifact/route-table.json points at its artifact": [`hello.renoxium.app points at ${other}, not at ${hash}`],
    "notes is named as an example": [NAMING],
    "artifact/broken-feed-artifact breaks V26 and is named by its hash": ["it also breaks V2"],
    "artifact/broken-other-artifact is refused and is named by its hash": [
      "its $comment names no rule, as [expect: V8] would",
    ],
    "artifact/broken-templates-artifact breaks V14 and is named by its hash": ["it is valid"],
    "artifact/notes-artifact passes and is named by its hash": ["V2"],
    "artifact/shop-artifact passes and is named by its hash": [
      `expected one folder, named by its content hash, but found ${folder.hashIn("artifact/shop-artifact")}, old`,
    ],
  });
});

test("a hello table that is invalid or routes nothing fails", (t) => {
  const folder = new Scratch(t);
  folder.take("hello-artifact");
  for (const [version, detail] of [
    [0, "it has no active entry"],
    [1, "V13"],
  ]) {
    folder.write("hello-artifact/route-table.json", JSON.stringify({ version, entries: [] }));
    assertFailures(runChecker(PROJECT, [folder.root]), {
      "hello-artifact/route-table.json points at its artifact": [detail],
    });
  }
});

test("the project's own examples must be complete, break one rule each and announce their warnings", (t) => {
  const clone = Scratch.clone(t);
  const example = (name) => `${EXAMPLES}/artifact/${name}`;
  clone.remove(example("manifest.zone-link.valid.json"));
  clone.remove(example("broken-module-migrations-artifact"));
  clone.replace(example("manifest.same-shape.invalid.json"), "Asia/Dubai", "Asia/Atlantis");
  clone.replace(example("manifest.schedule-never-fires.valid.json"), "[warns: V27]", "");
  clone.replace(example("manifest.allowlist-url.invalid.json"), "[expect: V9]", "[expect: pattern]");
  clone.replace("schemas/route-table.schema.json", '"minimum": 0', '"multipleOf": 1');
  clone.write("README.md", "# Title\n\nIt answers RENOX_OUT_OF_TEA.\n");
  assertFailures(runChecker(clone.root, [clone.path(EXAMPLES)]), {
    "schemas/route-table.schema.json keeps to the keyword subset": ["V25"],
    "artifact/manifest.allowlist-url.invalid.json breaks the schema": [
      "its $comment names no rule, as [expect: V8] would",
    ],
    "artifact/manifest.same-shape.invalid.json breaks V8": ["it also breaks V4"],
    "artifact/manifest.schedule-never-fires.valid.json passes": ["it gets the warning V27"],
    "the contract's worked examples are all here": ["broken-module-migrations-artifact is missing"],
    "every rule has a valid and an invalid example": [
      "no valid example has [shows: V4]",
      "no invalid example has [expect: V19]",
    ],
    [DOCS_CHECK]: ["README.md:3: RENOX_OUT_OF_TEA is not in the catalogue"],
  });
});

test("a catalogue with a missing, a repeated or an incomplete row fails", (t) => {
  const clone = Scratch.clone(t);
  const manifest = JSON.parse(clone.read("package.json"));
  const exports = { ...manifest.exports, ".": "./damaged.js", "./intact": manifest.exports["."] };
  clone.write("package.json", JSON.stringify({ ...manifest, exports }));
  clone.write(
    "damaged.js",
    `import * as intact from "@renox/artifact/intact";
     export * from "@renox/artifact/intact";
     export const errorCodes = () => [...intact.errorCodes(), "RENOX_INTERNAL", "RENOX_NEW"];
     export const errorInfo = (code) =>
       code === "RENOX_OOM" ? { ...intact.errorInfo(code), message: null, guidance: "" } : intact.errorInfo(code);`,
  );
  assertFailures(runChecker(clone.root, ["--no-deep"]), {
    "the error catalogue has one complete row a code": [
      "RENOX_OOM has no guidance",
      "RENOX_OOM has no message",
      "RENOX_INTERNAL has a second row",
      "RENOX_NEW has no row",
    ],
  });
});

test("a docs folder may name known codes and wildcards only, and must have pages", (t) => {
  const folder = new Scratch(t);
  folder.write(
    "good/a.md",
    "`RENOX_OOM`, **RENOX_OOM**, _RENOX_OOM_, RENOX_DB_*, RENOX_DB*, RENOX_*, RENOX_<CODE>, MY_RENOX_HOME",
  );
  folder.write("bad/deep/b.md", "RENOX_OOM\r\n**RENOX_OOMS** and _RENOX_GONE_\r\n");
  const [good, bad, none] = ["good", "bad", "none"].map((name) => folder.path(name));
  assertFailures(runChecker(PROJECT, ["--no-deep", "--docs", good, "--docs", bad, "--docs", none]), {
    [`every error code in ${bad} is in the catalogue`]: [
      "deep/b.md:2: RENOX_OOMS is not in the catalogue",
      "deep/b.md:2: RENOX_GONE is not in the catalogue",
    ],
    [`every error code in ${none} is in the catalogue`]: ["there is no page to read"],
  });
});

test("names and reasons reach the terminal as text", { skip: process.platform === "win32" }, (t) => {
  const folder = new Scratch(t);
  folder.write("a\u001b[2J\nok   forged\u202e.json", "{}");
  folder.write("manifest.valid.json", JSON.stringify({ $comment: "[tier: \u009b31m]" }));
  assertFailures(runChecker(PROJECT, [folder.root]), {
    "a\\u{1b}[2J\\u{a}ok   forged\\u{202e}.json is named as an example": [NAMING],
    "manifest.valid.json passes": ["[tier: \\u{9b}31m] should give free or paid"],
  });
});

test("seal-examples repairs edited examples and leaves the others alone", (t) => {
  const clone = Scratch.clone(t);
  const edited = ["hello-artifact", "artifact/broken-checksum-artifact", "artifact/notes-artifact"];
  for (const name of edited) clone.write(`${EXAMPLES}/${name}/<hash>/code/extra.js`, "export {};\n");
  clone.write(`${EXAMPLES}/artifact/notes-artifact/<hash>/public/notes.css`, "p { margin: 0 }\n");
  clone.write(
    `${EXAMPLES}/artifact/notes-artifact/<hash>/migrations/app/002_tags.sql`,
    "CREATE TABLE app__tags (name TEXT);\n",
  );
  const { stdout, stderr } = runScript(clone.path("scripts/seal-examples.ts"));
  assert.deepEqual(
    [stdout, stderr],
    [edited.map((name) => `${name}/${clone.hashIn(`${EXAMPLES}/${name}`)}\n`).join(""), ""],
  );
  assertFailures(runChecker(clone.root, ["--no-deep"]), {});
  const { entries } = JSON.parse(clone.read(`${EXAMPLES}/hello-artifact/route-table.json`));
  assert.deepEqual(
    entries.map(({ hostname }) => hostname),
    ["hello.renoxium.app", `hello-${clone.hashIn(`${EXAMPLES}/hello-artifact`).slice(0, 12)}.renoxium.app`],
  );
});
