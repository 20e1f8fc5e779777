// The element's API, and what it does when work is interrupted or cannot run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { diff, inspect, pack, seal, validate } from "@renox/artifact";
import { sample, usePreview, writeFile, writeFolder } from "./support/preview.js";

const visit = usePreview();
const [valid, broken, active] = ["valid", "broken", "active"].map(sample);
const rules = ({ violations }) => violations.map(({ rule }) => rule);

test("the module loads where there is no DOM", async () => {
  assert.deepEqual(Object.keys(await import("@renox/artifact/preview")), ["RenoxArtifactPreview"]);
});

test("a second copy of the module leaves the first definition in place", async (t) => {
  const { page } = await visit(t);
  const defined = await page.evaluate(async () => {
    const copies = [await import("./index.js"), await import("./index.js?again")];
    return copies.map((copy) => copy.RenoxArtifactPreview === customElements.get("renox-artifact-preview"));
  });
  assert.deepEqual(defined, [true, false]);
});

test("the event and the download carry the report", async (t) => {
  const preview = await visit(t);
  await preview.give("load", valid);
  const report = await validate(valid);
  assert.deepEqual(await preview.next("renox-report"), { report, summary: await inspect(valid), source: "dist" });

  const saving = preview.page.waitForEvent("download");
  await preview.button("Download report").click();
  const download = await saving;
  assert.equal(download.suggestedFilename(), `renox-report-${report.hash.slice(0, 12)}.json`);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), report);
});

test("the hash can be copied", async (t) => {
  const preview = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await preview.give("load", valid);
  const { hash } = await preview.report();
  await preview.button("Copy the hash").click();
  await preview.page.getByText("Copied", { exact: true }).waitFor();
  assert.equal(await preview.page.evaluate(() => navigator.clipboard.readText()), hash);
});

test("changing the tier or the app checks the artifact again", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  await preview.give("load", valid);
  assert.deepEqual(rules(await preview.report()), []);
  await page.getByLabel("Tier").selectOption("free");
  assert.deepEqual(rules(await preview.report()), ["V10"]);
  await page.locator("renox-artifact-preview").evaluate((element) => {
    Object.assign(element, { tier: "paid", app: "another" });
  });
  const report = await preview.report();
  assert.deepEqual(report, await validate(valid, { tier: "paid", app: "another" }));
  assert.deepEqual(rules(report), ["V3"]);
  assert.deepEqual(await preview.eventTypes(), [
    "renox-report",
    "renox-reset",
    "renox-report",
    "renox-reset",
    "renox-report",
  ]);
});

test("an unknown tier and a wrong source are errors that name the mistake", async (t) => {
  const preview = await visit(t);
  const element = preview.page.locator("renox-artifact-preview");
  await assert.rejects(
    element.evaluate((element) => element.load(new Blob([]))),
    /TypeError: the source must be/,
  );
  await element.evaluate((element) => element.setAttribute("tier", "gold"));
  await preview.give("load", valid);
  assert.match((await preview.next("renox-error")).error, /tier/);
});

test("the active deployment, dropped on its own zone, gives the diff", async (t) => {
  const preview = await visit(t);
  await preview.give("load", valid);
  await preview.report();
  await preview.drop(writeFolder(t, active), "active");
  const expected = await diff(active, valid);
  assert.deepEqual(await preview.next("renox-diff"), { diff: expected, active: "dist", next: "dist" });
  assert.deepEqual(
    await preview.texts(".changes tbody tr"),
    expected.changes.map(({ level, message }) => `${level} ${message}`),
  );
  assert.deepEqual(await preview.texts(".verdict .notice strong"), ["Review before you deploy:"]);
  assert.deepEqual(await preview.eventTypes(), ["renox-report", "renox-diff"]);
});

test("a blocking change is told beside the verdict", async (t) => {
  const preview = await visit(t);
  const applied = seal(sample("valid").set("migrations/app/002_refunds.sql", "SELECT 1;\n")).files;
  await preview.give("compareWith", applied);
  await preview.give("load", valid);
  assert.equal((await preview.next("renox-diff")).diff.blocking, true);
  assert.deepEqual(await preview.texts(".verdict .notice strong"), ["It cannot replace the active deployment:"]);

  await preview.button("Stop comparing").press("Enter");
  assert.deepEqual(await preview.texts(".notice, .changes > *, .intake.active button:focus"), ["Choose folder"]);
});

test("the sample's earlier release is not compared with the user's own artifact", async (t) => {
  const preview = await visit(t);
  await preview.button("Update").click();
  assert.deepEqual((await preview.next("renox-diff")).diff, await diff(active, valid));
  await preview.give("load", valid);
  await preview.next("renox-diff");
  assert.deepEqual(await preview.texts(".notice, .changes > *"), []);
});

test("an invalid active deployment leaves the report standing", async (t) => {
  const preview = await visit(t);
  await preview.give("load", valid);
  await preview.report();
  await preview.pick("tarball", writeFile(t, "old.tar", pack(broken)), "active");
  assert.deepEqual(await preview.next("renox-error"), { error: "the active deployment is not a valid artifact" });
  assert.deepEqual(await preview.texts(".verdict h3, .notice strong"), [
    "Valid artifact",
    "The active deployment is not a valid artifact.",
  ]);
});

/** Leaves the worker in the middle of a check, waiting for Cedar. */
async function stall(preview) {
  const cedar = await preview.hold("cedar.wasm");
  await preview.give("load", valid);
  await cedar.requested;
  cedar.release();
  const [worker] = preview.page.workers();
  return { ended: new Promise((resolve) => worker.on("close", resolve)) };
}

test("cancel ends the worker, keeps the keyboard's place, and the next check runs", async (t) => {
  const preview = await visit(t);
  const { ended } = await stall(preview);
  assert.equal(await preview.page.getByRole("progressbar", { name: "Checking the artifact" }).count(), 1);
  await preview.button("Cancel").press("Enter");
  await ended;
  assert.deepEqual(await preview.texts("#announcer, button:focus, .result > *"), ["Choose folder", "Cancelled."]);

  await preview.give("load", broken);
  assert.deepEqual(await preview.report(), await validate(broken));
  assert.deepEqual(await preview.eventTypes(), ["renox-report"]);
});

test("a second drop takes the place of the first", async (t) => {
  const preview = await visit(t);
  const { ended } = await stall(preview);
  await preview.drop(writeFolder(t, broken));
  await ended;
  assert.deepEqual(await preview.report(), await validate(broken));
  assert.deepEqual(await preview.eventTypes(), ["renox-report"]);
});

test("removing the element ends its worker", async (t) => {
  const preview = await visit(t);
  const { ended } = await stall(preview);
  await preview.page.locator("renox-artifact-preview").evaluate((element) => element.remove());
  await ended;
  assert.deepEqual(preview.page.workers(), []);
});

test("an element that was put away and brought back still answers a URL", async (t) => {
  const preview = await visit(t, { artifact: { name: "app.tar", tarball: pack(valid) } });
  await preview.report();
  await preview.page.locator("renox-artifact-preview").evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
  });
  await preview.page.getByLabel("URL to try").fill("/site.css");
  assert.equal(await preview.page.locator("output code").innerText(), "public/site.css");
});

test("cancelling a comparison aborts its download and keeps the report", async (t) => {
  const preview = await visit(t);
  const element = preview.page.locator("renox-artifact-preview");
  await preview.give("load", valid);
  await preview.report();
  await element.evaluate((element) =>
    element.compareWith((signal) => {
      window.signal = signal;
      return new Promise(() => {});
    }),
  );
  await preview.button("Cancel").click();
  assert.deepEqual(await element.evaluate(({ report }) => [report.ok, window.signal.aborted]), [true, true]);
  assert.deepEqual(await preview.texts(".verdict h3, .changes > *"), ["Valid artifact"]);
});

for (const file of ["worker.js", "engine.wasm", "cedar.wasm"]) {
  test(`a missing ${file} is said so, and a later attempt works`, async (t) => {
    const preview = await visit(t);
    const context = preview.page.context();
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404, body: "Not found" }));
    await preview.give("load", valid);
    const { error } = await preview.next("renox-error");
    assert.ok(error.includes(file), error);
    assert.deepEqual(await preview.texts(".result > *"), [`The artifact could not be checked: ${error}`]);

    await context.unrouteAll();
    await preview.give("load", valid);
    assert.equal((await preview.report()).ok, true);
  });
}
