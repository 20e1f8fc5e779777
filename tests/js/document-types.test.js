// The documents' types accept what the schemas accept, and refuse mistakes that a type can see.

import assert from "node:assert/strict";
import { scratch } from "./support/disk.js";
import { validDocuments } from "./support/example-documents.js";
import { test } from "./support/expect.js";
import { typeErrors } from "./support/typescript.js";

const folderOf = scratch();
const TYPES = {
  manifest: "Manifest",
  "route-table": "RouteTable",
  "migrations-checksums": "MigrationChecksums",
  "public-manifest": "PublicIndex",
  "overrides-index": "OverridesIndex",
};

/** The names of the documents that tsc refuses as values of their types. */
function refusedByTsc(documents) {
  const lines = documents.map(
    ({ kind, document }, index) =>
      `export const d${index}: import("@renox/artifact").${TYPES[kind]} = ${JSON.stringify(document)};`,
  );
  const errors = typeErrors(folderOf({ "cases.ts": lines.join("\n") }), { exactOptionalPropertyTypes: true });
  return [...new Set(errors.map((error) => documents[/^cases\.ts\((\d+),/.exec(error)?.[1] - 1]?.name ?? error))];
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

test("every valid example is a value of its type", () => {
  const documents = validDocuments();
  assert.deepEqual(new Set(documents.map(({ kind }) => kind)), new Set(Object.keys(TYPES)));
  assert.deepEqual(refusedByTsc(documents), []);
});

test("each mistake is a type error", () => {
  const documents = validDocuments();
  const mistaken = MISTAKES.map(([name, example, edit]) => {
    const { kind, document } = structuredClone(
      documents.find((found) => found.name.endsWith(`/${example}.valid.json`)),
    );
    edit(document);
    return { name, kind, document };
  });
  assert.deepEqual(
    refusedByTsc(mistaken),
    MISTAKES.map(([name]) => name),
  );
});
