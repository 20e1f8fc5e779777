// The types of js/generated/documents.ts accept what the schemas accept, and refuse mistakes that a type can see.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { validDocuments } from "./support/example-documents.js";

const TSC = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));
const TYPES = {
  manifest: "Manifest",
  "route-table": "RouteTable",
  "migrations-checksums": "MigrationChecksums",
  "public-manifest": "PublicIndex",
  "overrides-index": "OverridesIndex",
};

/** The names of the documents that tsc refuses as values of their types. */
function refusedByTsc(t, documents) {
  const folder = mkdtempSync(join(tmpdir(), "renox-types-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(new URL("../../js/generated/documents.ts", import.meta.url), join(folder, "documents.ts"));
  const lines = documents.map(
    ({ kind, document }, index) =>
      `export const d${index}: import("./documents.js").${TYPES[kind]} = ${JSON.stringify(document)};`,
  );
  writeFileSync(join(folder, "cases.ts"), lines.join("\n"));
  const flags = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--lib", "es2022", "--pretty", "false"];
  const { status, stdout, stderr } = spawnSync(process.execPath, [TSC, ...flags, "cases.ts"], {
    cwd: folder,
    encoding: "utf8",
  });
  const refused = [...stdout.matchAll(/^cases\.ts\((\d+),/gm)].map(([, line]) => documents[line - 1].name);
  assert.equal(status === 0, refused.length === 0, stdout + stderr);
  return [...new Set(refused)];
}

/** A mistake, the example that it is made in, and the edit that makes it. */
const MISTAKES = [
  ["an unknown version", "manifest.minimal", (manifest) => Object.assign(manifest.artifact, { version: 2 })],
  ["no permissions", "manifest.minimal", (manifest) => delete manifest.permissions],
  ["an unknown key", "manifest.minimal", (manifest) => Object.assign(manifest, { limit: {} })],
  ["a lower-case method", "manifest.minimal", ({ routes }) => Object.assign(routes[0], { method: "get" })],
  ["modules as a map", "manifest.minimal", (manifest) => Object.assign(manifest, { modules: { auth: {} } })],
  ["a limit in quotes", "manifest.free-tier", ({ limits }) => Object.assign(limits, { cpu_ms: "50" })],
  ["a job with a path", "manifest.schedule", ({ routes }) => Object.assign(routes[0], { path: "/run" })],
  ["a webhook for GET", "manifest.webhook", ({ routes }) => Object.assign(routes[0], { export: "GET" })],
  ["a guarded webhook", "manifest.webhook", ({ routes }) => Object.assign(routes[0], { guard: { action: "a.b" } })],
  ["a page without fragments", "manifest.template-kinds", ({ templates }) => delete templates["pages/index"].fragments],
  [
    "a partial with fragments",
    "manifest.template-kinds",
    ({ templates }) => Object.assign(templates["partials/dish"], { fragments: {} }),
  ],
  ["a null setting", "manifest.module-order", ({ modules }) => Object.assign(modules[1].config, { sender: null })],
  ["an unknown status", "route-table.deployment-switch", ({ entries }) => Object.assign(entries[0], { status: "up" })],
  ["an index of version 1", "migrations-checksums.two-owners", (index) => Object.assign(index, { version: 1 })],
  ["a file without a size", "public-manifest.assets", ({ files }) => delete files["/app.css"].size],
  [
    "no original hash",
    "overrides-index.page-and-partial",
    ({ files }) => delete Object.values(files)[0].original_sha256,
  ],
];

test("every valid example is a value of its type", (t) => {
  const documents = validDocuments();
  assert.deepEqual(new Set(documents.map(({ kind }) => kind)), new Set(Object.keys(TYPES)));
  assert.deepEqual(refusedByTsc(t, documents), []);
});

test("each mistake is a type error", (t) => {
  const documents = validDocuments();
  const mistaken = MISTAKES.map(([name, example, edit]) => {
    const { kind, document } = structuredClone(
      documents.find((found) => found.name.endsWith(`/${example}.valid.json`)),
    );
    edit(document);
    return { name, kind, document };
  });
  assert.deepEqual(
    refusedByTsc(t, mistaken),
    MISTAKES.map(([name]) => name),
  );
});
