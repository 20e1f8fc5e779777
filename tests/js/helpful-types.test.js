// What the package's types let a user write, and what they catch.

import assert from "node:assert/strict";
import { scratch } from "./support/disk.js";
import { validDocuments } from "./support/example-documents.js";
import { test } from "./support/expect.js";
import { json } from "./support/fixture.js";
import { typeErrors } from "./support/typescript.js";

const folderOf = scratch();

test("`ok` narrows the hash and the manifest of an artifact's report, but not of what may be a document's", () => {
  const program = `
    import { type Report, validate, validateDocument, validateSync } from "@renox/artifact";
    import { validatePath } from "@renox/artifact/node";

    for (const report of [await validate({}), validateSync({}), await validatePath("dist", { tier: "free" })]) {
      report satisfies Report;
      // @ts-expect-error
      report.manifest.app;
      if (report.ok) [report.hash.length, report.manifest.app.name];
      // @ts-expect-error
      else report.hash.length;
    }

    declare const anyPath: string;
    const [document, named] = [validateDocument("route-table", {}), await validatePath("routes.JSON")];
    const [unknown, kind] = [await validatePath(anyPath), await validatePath("a", { kind: "manifest" })];
    // @ts-expect-error
    document.ok && document.hash.length;
    // @ts-expect-error
    named.ok && named.hash.length;
    // @ts-expect-error
    unknown.ok && unknown.hash.length;
    // @ts-expect-error
    kind.ok && kind.hash.length;`;
  assert.deepEqual(typeErrors(folderOf({ "program.ts": program })), []);
});

test("an imported or parsed manifest is accepted wherever a manifest is", () => {
  const { document } = validDocuments().find(({ name }) => /f5-artifact\/.*\/manifest\.json$/.test(name));
  const program = `
    import { createRouter, effectiveSettings, errorPage, type JsonObject, validateDocument } from "@renox/artifact";
    import imported from "./manifest.json" with { type: "json" };

    declare const parsed: JsonObject;
    declare const unchecked: Record<string, unknown>;
    for (const manifest of [imported, parsed, unchecked] as const) {
      effectiveSettings(manifest);
      validateDocument("manifest", manifest);
      errorPage(manifest, { error: "RENOX_OOM" }, { requestId: "1" });
      createRouter(manifest);
    }
    for (const route of imported.routes) createRouter(imported).fragment(route, {});
    // @ts-expect-error
    createRouter(Promise.resolve(imported));`;
  assert.deepEqual(typeErrors(folderOf({ "program.ts": program, "manifest.json": json(document) })), []);
});

test("the later contracts' fields can be written and read", () => {
  const program = `
    import type { Csp, Manifest, Settings } from "@renox/artifact";

    declare const manifest: Manifest;
    declare const settings: Settings;
    const csp: Csp = { form_action: manifest.security?.csp?.form_action ?? [] };
    manifest.security = { csp };
    settings.security.csp.form_action.length;`;
  assert.deepEqual(typeErrors(folderOf({ "program.ts": program })), []);
});

test("a misspelt finding id can be caught", () => {
  const program = `
    import type { Finding, FindingId } from "@renox/artifact";

    declare const finding: Finding;
    finding.id === ("route-conflict" satisfies FindingId) || finding.id === ("unknown-key" satisfies FindingId);
    // @ts-expect-error
    finding.id === ("route-conflcit" satisfies FindingId);`;
  assert.deepEqual(typeErrors(folderOf({ "program.ts": program })), []);
});
