// The crate and the package must give identical reports. This file runs cargo, and needs a pkg/ built from this source.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pack } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { ROOT, scratch } from "../js/support/disk.js";
import { artifact, CODE, json, POLICY, SQL, sha256, withModule, withPolicy } from "../js/support/fixture.js";
import { FOLDERS } from "../js/support/folders.js";

const folderOf = scratch();

const output = (program, args) => execFileSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 30 });

// `cargo run` would select other features than the workspace's tests have, and compile Cedar again.
const built = output("cargo", ["build", "--quiet", "--workspace", "--example", "report", "--message-format", "json"]);
const { executable } = String(built)
  .trimEnd()
  .split("\n")
  .map(JSON.parse)
  .find(({ executable }) => executable);
const native = (args) => output(executable, args);

/** Gives the rules that were broken, so that a test can tell that its inputs reach them. */
async function compare(paths) {
  const reports = String(native(paths)).trimEnd().split("\n").map(JSON.parse);
  assert.equal(reports.length, paths.length);
  for (const [index, path] of paths.entries()) {
    assert.deepEqual({ path, ...(await validatePath(path)) }, { path, ...reports[index] });
  }
  return new Set(reports.flatMap(({ violations, warnings }) => [...violations, ...warnings].map(({ rule }) => rule)));
}

const requireRules = (seen, rules) =>
  assert.deepEqual(
    rules.filter((rule) => !seen.has(rule)),
    [],
  );

/** Numbers below a bound, the same for the same seed. */
function seeded(seed) {
  let draws = 0;
  return (bound) => Number.parseInt(sha256(`${seed} ${draws++}`).slice(0, 8), 16) % bound;
}

const CHECKSUMS = "migrations/checksums.json";
const VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 32,
  1e300,
  "",
  "../a",
  "/a/:id/*b",
  "É😀",
  "GET",
  "page",
  [],
  {},
  ["a", "a"],
];
const TEXTS = [
  "(",
  "}",
  '"',
  "`",
  "/*",
  "--",
  ";",
  "\r\n",
  "\0",
  "\ufeff",
  "é😀",
  "||",
  " export ",
  " drop ",
  "9".repeat(20),
];

function* membersOf(value) {
  for (const key of typeof value === "object" && value ? Object.keys(value) : []) {
    yield [value, key];
    yield* membersOf(value[key]);
  }
}

function mutant(seed) {
  const below = seeded(seed);
  const pick = (items) => items[below(items.length)];
  const files = pick([artifact(), withModule().files, withPolicy(), withPolicy()]);
  const manifest = JSON.parse(files["manifest.json"]);
  for (let edits = below(3); edits > 0; edits--) {
    const [parent, key] = pick([...membersOf(manifest)]);
    parent[below(6) ? key : `${key}s`] = below(5) ? structuredClone(pick(VALUES)) : undefined;
  }
  files["manifest.json"] = json(manifest);
  const path = pick([...Object.keys(files), ...[CODE, SQL, POLICY, POLICY].filter((path) => path in files)]);
  const at = below(files[path].length);
  files[path] = files[path].slice(0, at) + pick(TEXTS) + files[path].slice(at + below(4));
  // With a true checksum, a fault in the SQL stands alone.
  if (path === SQL) files[CHECKSUMS] = artifact({ [SQL]: files[SQL] })[CHECKSUMS];
  return files;
}

test("every example", async () => {
  const examples = join(ROOT, "docs/contracts/examples");
  const inside = (folder) => readdirSync(join(examples, folder)).map((name) => join(examples, folder, name));
  const paths = [...inside("artifact"), join(examples, "hello-artifact")];
  requireRules(await compare(paths), ["V1", "V3", "V13", "V23", "V24", "V26"]);
});

test("what only a folder on disk can hold", async () => {
  requireRules(await compare(FOLDERS.map(({ make }) => make(folderOf))), ["V1", "V2", "V5"]);
});

test("seeded mutations, as folders and as damaged tarballs", async () => {
  const paths = Array.from({ length: 400 }, (_, seed) => folderOf(mutant(seed), `seed-${seed}`));
  for (let seed = 0; seed < 100; seed++) {
    const [bytes, path] = [pack(mutant(seed), { gzip: seed % 2 === 0 }), `${paths[seed]}.upload`];
    if (seed % 4 > 1) bytes[seeded(seed)(bytes.length)] ^= 0x40;
    writeFileSync(path, bytes);
    paths.push(path);
  }
  requireRules(await compare(paths), ["V3", "V9", "V11", "V12", "V23", "V24", "V26", "T1"]);
});

test("pack writes the same bytes", () => {
  const words = Array.from({ length: 200_000 }, (_, index) => sha256(String(index % 5000)).slice(0, index % 11));
  const files = artifact({ "public/é.txt": words.join(" "), "public/zeros": new Uint8Array(3 << 20) });
  assert.equal(sha256(native(["--pack", folderOf(files)])), sha256(pack(files, { gzip: true })));
});
