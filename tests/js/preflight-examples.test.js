import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openPath } from "@renox/artifact/node";
import { preflight } from "@renox/artifact/preflight";
import { ROOT } from "./support/disk.js";
import { test } from "./support/expect.js";
import { findings } from "./support/fixture.js";

const EXAMPLES = join(ROOT, "docs/contracts/examples");
const isValid = (name) => name.endsWith("-artifact") && !name.startsWith("broken-");

test("preflight finds nothing in the valid examples", async () => {
  const names = readdirSync(join(EXAMPLES, "artifact")).filter(isValid);
  assert.ok(names.includes("shop-artifact"));
  for (const folder of [...names.map((name) => `artifact/${name}`), "hello-artifact"]) {
    const build = readdirSync(join(EXAMPLES, folder)).find((name) => /^[\da-f]{64}$/.test(name));
    assert.deepEqual(findings(await preflight(await openPath(join(EXAMPLES, folder, build)))), [], folder);
  }
});

test("preflight finds nothing in the preview's valid sample", async () => {
  const files = new Map(JSON.parse(readFileSync(join(ROOT, "pkg/preview/samples/valid.json"), "utf8")));
  assert.deepEqual(findings(await preflight(files)), []);
});
