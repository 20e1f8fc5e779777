// What the manual of release 0.1.0 showed is still there, and what that release wrote still opens.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { pack, rejectionResponse, seal, unpack, validate } from "@renox/artifact";
import { readFiles, validatePath } from "@renox/artifact/node";
import { RenoxArtifactPreview } from "@renox/artifact/preview";
import { ROOT, run, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";
import { typeErrors } from "./support/typescript.js";

const MAIN = `EngineError Folder RejectedError cedarSchema contentHash createHostTable createPublicIndex createRouter
  diff effectiveSettings errorCodes errorInfo errorPage errorResponse explain init inspect listing notFoundResponse open
  pack rejectionResponse ruleNames seal unpack validate validateDocument validateSync`;
const EXPORTS = { "": MAIN, "/node": "openPath readFiles validatePath", "/preview": "RenoxArtifactPreview" };
const FILES = `engine.wasm cedar.wasm package.json schemas/manifest.schema.json schemas/route-table.schema.json
  schemas/migrations-checksums.schema.json schemas/public-manifest.schema.json`;
const FLAGS = {
  check: `--format --deny-warnings --stage --expected-hash --tier --app --lock --module --no-deep --timeout-ms --kind`,
  hash: "--list",
  seal: "-o --out --tier --app --lock --module --no-deep --format",
  pack: "-o --out --gzip --force --no-deep",
  diff: "--format --no-deep",
  routes: "--match --format",
  inspect: "--tier --format",
  "cedar-schema": "",
  explain: "--format",
  preview: "--port",
};

const require = createRequire(import.meta.url);
const folderOf = scratch();
const released = (...path) => join(ROOT, "tests/fixtures/released", ...path);
const [HASH] = readdirSync(released("sealed"));
const [ACCEPTED, REJECTED] = ["accepted", "rejected"].map((name) => JSON.parse(readFileSync(released(`${name}.json`))));

const missing = (wanted, found) => (wanted.match(/\S+/g) ?? []).filter((name) => !found.includes(name));

/** `value` without the fields that `older` does not know. */
function asKnownTo(older, value) {
  if (Array.isArray(value)) return value.map((item, index) => asKnownTo(older?.[index], item));
  if (typeof value !== "object" || !value || !older) return value;
  return Object.fromEntries(Object.keys(older).map((key) => [key, asKnownTo(older[key], value[key])]));
}

test("each entry has its exports, for import and for require", async () => {
  for (const [entry, names] of Object.entries(EXPORTS)) {
    const specifier = `@renox/artifact${entry}`;
    assert.deepEqual(missing(names, Object.keys(await import(specifier))), [], specifier);
    assert.deepEqual(missing(names, Object.keys(require(specifier))), [], specifier);
  }
  for (const file of FILES.split(/\s+/)) assert.ok(readFileSync(require.resolve(`@renox/artifact/${file}`)).length > 0);
});

test("a program written against the release compiles", () => {
  const program = { "program.ts": readFileSync(released("program.ts")) };
  assert.deepEqual(typeErrors(folderOf(program)), []);
  assert.deepEqual(typeErrors(folderOf(program), { exactOptionalPropertyTypes: true }), []);
});

test("each command has its flags", () => {
  for (const [command, flags] of Object.entries(FLAGS)) {
    const { status, stdout } = run([command, "--help"]);
    assert.deepEqual([command, status, missing(flags, stdout.split(/[\s,]+/))], [command, 0, []]);
  }
});

test("the element has its attributes, properties and methods", () => {
  const members = Object.getOwnPropertyNames(RenoxArtifactPreview.prototype);
  assert.deepEqual(missing("tier app", RenoxArtifactPreview.observedAttributes), []);
  assert.deepEqual(missing("tier app report load compareWith cancel clear", members), []);
});

test("the release's sealed folder and tarballs give its report", async () => {
  for (const name of ["sealed", "library.tar", "library.tgz"]) {
    const { ok, hash, warnings } = await validatePath(released(name));
    assert.deepEqual([name, ok, hash, warnings], [name, true, HASH, []]);
  }
  assert.deepEqual(asKnownTo(ACCEPTED, await validate(readFileSync(released("library.tgz")))), ACCEPTED);
  const { status, stdout } = run(["check", released("library.tar"), "--format", "json"]);
  assert.deepEqual([status, asKnownTo(ACCEPTED, JSON.parse(stdout))], [0, ACCEPTED]);
});

test("the same files seal to the same hash and pack to the same tar", async () => {
  const files = await readFiles(released("sealed"));
  const tar = readFileSync(released("library.tar"));
  assert.equal(Buffer.compare(pack(files), tar), 0);
  assert.equal(Buffer.compare(gunzipSync(pack(files, { gzip: true })), tar), 0);
  const unsealed = await unpack(readFileSync(released("library.tgz")));
  for (const index of ["public.json", "migrations/checksums.json"]) assert.ok(unsealed.delete(index));
  assert.equal(seal(unsealed).hash, HASH);
});

test("the release's rejection is given again, and can still be answered", async () => {
  const report = await validatePath(released("library.tgz"), { app: "shop", expectedHash: "0".repeat(64) });
  assert.deepEqual(asKnownTo(REJECTED, report), REJECTED);
  const { error } = await rejectionResponse(REJECTED, { requestId: "1" }).json();
  assert.deepEqual([error.code, error.details.map(({ rule }) => rule)], ["RENOX_DEPLOY_REJECTED", ["V2", "V3"]]);
});
