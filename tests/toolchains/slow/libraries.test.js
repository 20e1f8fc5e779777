// Popular libraries that are given `ctx` raise no false alarm about statements or calls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { preflight } from "@renox/artifact/preflight";
import { newFolder, writeFiles } from "../support/project.js";
import { buildApp, PACKAGES, TEMPLATE } from "./libraries.js";

const project = newFolder();
writeFiles(project, { "package.json": '{ "private": true, "type": "module" }\n' });
const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--legacy-peer-deps"];
execFileSync("npm", ["install", ...quietly, ...PACKAGES], { cwd: project, stdio: "inherit" });

const IDS = ["fetch-not-allowed", "global-missing", "require-unresolved", "commonjs", "not-checked"];

/** The reasons of P6 and P7, of P1's hosts and globals, and of whatever was not checked. */
async function alarms(files) {
  const { violations, warnings } = await preflight(files, { unsealed: true });
  const counts = ({ rule, id }) => ["P6", "P7"].includes(rule) || IDS.includes(id);
  return [...violations, ...warnings].filter(counts).map(({ reason }) => reason);
}

for (const minify of [false, true]) {
  test(`${PACKAGES.length} libraries, ${minify ? "minified" : "as the platform builds them"}`, async () => {
    const files = buildApp(project, minify);
    assert.deepEqual(await alarms(files), []);

    const { [`templates/${TEMPLATE}.jinja`]: _, ...others } = files;
    const manifest = JSON.stringify({ ...JSON.parse(files["manifest.json"]), templates: {} });
    assert.deepEqual(await alarms({ ...others, "manifest.json": manifest }), [
      `the manifest lists no template "${TEMPLATE}" (in ${PACKAGES.length} places)`,
    ]);
  });
}
