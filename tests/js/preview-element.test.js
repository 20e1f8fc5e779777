// The element's API, and what it does when work is interrupted or cannot run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { diff, inspect, pack, seal, validate } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { edited, sample, usePreview, writeFile, writeFolder } from "./support/preview.js";
import { assertHidden, KEY, WEBHOOK } from "./support/secrets.js";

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

test("the contract's result comes first, and green waits for preflight", async (t) => {
  const preview = await visit(t);
  const element = preview.page.locator("renox-artifact-preview");
  const wasm = await preview.hold("preflight.wasm");
  await preview.give("load", valid);
  await wasm.requested;
  const shown = async () => [
    ...(await preview.texts(".verdict header :is(h3, p)")),
    await preview.page.locator(".verdict.success").count(),
    await element.evaluate(({ deployable, report }) => ({ deployable, ok: report.ok })),
  ];
  const running = "The contract accepts it. Preflight is running.";
  assert.deepEqual(await shown(), ["Valid artifact", running, 0, { deployable: false, ok: true }]);
  assert.match((await preview.texts(".working p"))[0], /^Running preflight/);

  wasm.release();
  await preview.button("Cancel").click();
  await preview.button("Retry").click();
  await preview.settled();
  assert.deepEqual(await shown(), ["Ready to deploy", "No violations, no warnings", 1, { deployable: true, ok: true }]);
  assert.deepEqual(await preview.eventTypes(), ["renox-report", "renox-deployable"]);
});

test("with preflight off its wasm file is never fetched, and the verdict says so", async (t) => {
  const preview = await visit(t);
  const fetched = [];
  preview.page.context().on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await preview.page.locator("renox-artifact-preview").evaluate((element) => element.setAttribute("preflight", "off"));
  await preview.give("load", sample("failing"));
  assert.deepEqual(await preview.next("renox-deployable"), { deployable: true });
  assert.deepEqual(
    fetched.filter((name) => name.endsWith(".wasm")),
    ["engine.wasm", "cedar.wasm"],
  );
  assert.match((await preview.texts(".verdict.neutral header p"))[0], /Preflight is off\.$/);
});

test("the event carries the contract's report, and the download preflight's", async (t) => {
  const preview = await visit(t);
  await preview.give("load", valid);
  const report = await validate(valid);
  assert.deepEqual(await preview.next("renox-report"), { report, summary: await inspect(valid), source: "dist" });

  const saving = preview.page.waitForEvent("download");
  await preview.button("Download report").click();
  const download = await saving;
  assert.equal(download.suggestedFilename(), `renox-report-${report.hash.slice(0, 12)}.json`);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), await preflight(valid));
});

test("nothing that is shown or saved holds a secret or an invisible character", async (t) => {
  const files = edited((manifest, files) => {
    manifest.$comment = `${KEY} \u2060\u{E0041}`;
    manifest.security = { csp: { connect_src: [WEBHOOK] } };
    files.set(`code/${KEY}.js`, "");
  });
  const preview = await visit(t);
  const { page } = preview;
  await preview.give("load", files);
  assert.deepEqual(rules(await preview.report()), []);
  await preview.settled();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    assertHidden(
      await page.locator("renox-artifact-preview").evaluate(({ shadowRoot }) => shadowRoot.innerHTML),
      "shown",
    );
  }
  assertHidden(await page.evaluate(() => window.events.map(({ detail }) => detail?.report)), "events");
  const saving = page.waitForEvent("download");
  await preview.button("Download report").click();
  const saved = readFileSync(await (await saving).path(), "utf8");
  assert.ok(saved.includes(String.raw`sk_live_${"*".repeat(32)} \u2060\udb40\udc41`), saved);
  assertHidden(saved, "saved");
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
  assert.deepEqual(
    (await preview.eventTypes()).filter((type) => type !== "renox-deployable"),
    ["renox-report", "renox-reset", "renox-report", "renox-reset", "renox-report"],
  );
});

test("the contract that the page chooses reaches every call", async (t) => {
  const preview = await visit(t);
  const later = edited((manifest) =>
    Object.assign(manifest.security.csp, { form_action: ["https://pay.example.com"] }),
  );
  await preview.give("compareWith", later);
  await preview.give("load", later);
  assert.equal((await preview.report()).ok, false);
  await preview.page.getByLabel("Contract").selectOption("1.13");
  await preview.next("renox-deployable");
  await preview.page.getByLabel("URL to try").fill("/");
  assert.equal(await preview.page.locator("output .badge").innerText(), "200");

  await preview.page.goto(`${preview.server.url}?contract=1.9`);
  assert.equal(await preview.page.locator("renox-artifact-preview").getAttribute("contract"), "1.9");
});

test("a tier that was chosen before the script loaded applies", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  await page.route("**/page.js", async (route) => {
    await page.getByLabel("Tier").selectOption("free");
    await route.continue();
  });
  await page.reload();
  await preview.button("Valid app").click();
  assert.deepEqual(rules(await preview.report()), ["V10"]);
});

test("a new check keeps the tab, the URL and a press of Download", async (t) => {
  const preview = await visit(t, { viewport: { width: 360, height: 740 } });
  const { page } = preview;
  await preview.give("load", valid);
  await page.getByLabel("URL to try").fill("/site.css");
  await page.getByRole("tab", { name: "Jobs" }).click();
  await preview.settled();
  await page.getByLabel("App", { exact: true }).fill("fjord-ferries");
  const saving = page.waitForEvent("download");
  await preview.button("Download report").click();
  const saved = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  assert.deepEqual(saved, await preflight(valid, { app: "fjord-ferries" }));
  assert.deepEqual(await preview.texts("[aria-selected=true]"), ["Jobs 2"]);
  await page.getByRole("tab", { name: "Routes" }).click();
  assert.equal(await page.locator("output code").innerText(), "public/site.css");
});

test("a new check or comparison keeps each filter's text, and the keyboard in it", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  const element = page.locator("renox-artifact-preview");
  await preview.button("Update").click();
  await preview.settled();
  for (const [label, change] of [
    ["Filter routes", () => element.evaluate((element) => element.setAttribute("tier", "paid"))],
    ["Filter changes", () => preview.give("compareWith", active)],
  ]) {
    await page.getByLabel(label).fill("ref");
    await change();
    await preview.settled();
    await page.keyboard.type("und");
  }
  const values = await page.locator("input[type=search]").evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(values, ["refund", "refund"]);
  assert.deepEqual(await preview.texts(".panel .toolbar [role=status]"), ["1 of 8 routes"]);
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

test("the active deployment, dropped on the changes, gives the diff and brings it into view", async (t) => {
  const preview = await visit(t, { viewport: { width: 360, height: 640 } });
  await preview.give("load", valid);
  await preview.settled();
  await preview.drop(writeFolder(t, active), "[part=changes] h3");
  const expected = await diff(active, valid);
  assert.deepEqual(await preview.next("renox-diff"), { diff: expected, active: "dist", next: "dist" });
  assert.deepEqual(
    await preview.texts(".changes tbody tr"),
    expected.changes.map(({ level, message }) => `${level} ${message}`),
  );
  assert.deepEqual(await preview.texts(".verdict .notice strong"), ["Review before you deploy:"]);
  assert.equal(await preview.isInView(".changes .facts"), true);

  await preview.drop(writeFolder(t, valid), ".changes .facts");
  assert.deepEqual((await preview.next("renox-diff")).diff.changes, []);
  assert.equal((await preview.details("renox-report")).length, 1);
});

test("the user's own active deployment blocks a deploy, outlasts a sample, and can be removed", async (t) => {
  const preview = await visit(t);
  const applied = seal(sample("valid").set("migrations/app/002_refunds.sql", "SELECT 1;\n")).files;
  await preview.give("load", valid);
  await preview.settled();
  await preview.pick("tarball", writeFile(t, "old.tar", pack(applied)), "active");
  await preview.next("renox-diff");
  await preview.button("Valid app").click();
  assert.equal((await preview.next("renox-diff")).active, "old.tar");
  await preview.settled();
  assert.deepEqual(await preview.texts(".verdict .notice strong"), ["It cannot replace the active deployment:"]);

  await preview.button("Stop comparing").press("Enter");
  await preview.settled();
  assert.deepEqual(await preview.texts(".notice, .changes .card, .intake.active button:focus"), ["Choose folder"]);
  const told = await preview.details("renox-deployable");
  assert.deepEqual(told, [{ deployable: true }, { deployable: false }, { deployable: true }]);
});

test("the sample's earlier release is not compared with the user's own artifact", async (t) => {
  const preview = await visit(t);
  await preview.button("Update").click();
  assert.deepEqual((await preview.next("renox-diff")).diff, await diff(active, valid));
  assert.equal(await preview.page.getByText("in place of any active deployment").isVisible(), true);
  await preview.give("load", valid);
  await preview.settled();
  assert.deepEqual(await preview.texts(".notice, .changes .card, #earlier-release:visible"), []);
});

test("an invalid active deployment leaves the report standing", async (t) => {
  const preview = await visit(t);
  await preview.give("load", valid);
  await preview.report();
  await preview.pick("tarball", writeFile(t, "old.tar", pack(broken)), "active");
  assert.deepEqual(await preview.next("renox-error"), { error: "the active deployment is not a valid artifact" });
  assert.deepEqual(await preview.texts(".verdict :is(h3, .notice strong)"), [
    "Not ready to deploy",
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
  assert.deepEqual(await preview.texts("#announcer, button:focus"), [
    "Retry",
    "Not ready to deploy. The check was cancelled.",
  ]);
  assert.deepEqual(await preview.texts(".verdict bdi"), ["dist"]);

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
  await preview.putAwayAndBack();
  await preview.page.getByLabel("URL to try").fill("/site.css");
  assert.equal(await preview.page.locator("output code").innerText(), "public/site.css");
});

test("cancelling a comparison aborts its download and keeps the report", async (t) => {
  const preview = await visit(t);
  const element = preview.page.locator("renox-artifact-preview");
  await preview.give("load", valid);
  await preview.settled();
  await element.evaluate((element) =>
    element.compareWith((signal) => {
      window.signal = signal;
      return new Promise(() => {});
    }),
  );
  await preview.button("Cancel").click();
  assert.deepEqual(await element.evaluate(({ report }) => [report.ok, window.signal.aborted]), [true, true]);
  assert.deepEqual(await preview.texts(".verdict h3, .retry"), ["Not ready to deploy", "Retry"]);
  assert.deepEqual(await preview.details("renox-deployable"), [{ deployable: true }, { deployable: false }]);
});

for (const file of ["worker.js", "engine.wasm", "cedar.wasm", "preflight.wasm"]) {
  test(`a missing ${file} is said so, and Retry works`, async (t) => {
    const preview = await visit(t);
    const context = preview.page.context();
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404, body: "Not found" }));
    await preview.give("load", valid);
    const { error } = await preview.next("renox-error");
    assert.ok(error.includes(file), error);
    assert.ok((await preview.texts(".verdict .notice"))[0].endsWith(`: ${error}`));

    await context.unrouteAll();
    await preview.button("Retry").click();
    assert.deepEqual(await preview.next("renox-deployable"), { deployable: true });
  });
}

test("a server that has stopped is named, whatever was to be fetched", async (t) => {
  const preview = await visit(t);
  await preview.give("load", new Map());
  await preview.settled();
  await preview.server.close();
  const check = () => preview.give("load", valid);
  for (const [file, act] of [
    ["cedar.wasm", check],
    ["worker.js", check],
    ["valid.json", () => preview.button("Valid app").click()],
  ]) {
    await act();
    const { error } = await preview.next("renox-error");
    assert.ok(error.includes(`${file} could not be fetched: the server that this page came from has stopped`), error);
  }
});
