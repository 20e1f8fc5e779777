// The manual's own code, from a choice to the example endpoint's answer.

import assert from "node:assert/strict";
import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { contentHash, pack, seal } from "@renox/artifact";
import { documented, serveDashboard } from "./support/dashboard.js";
import { scratch } from "./support/disk.js";
import { deployed, forFreeTier, sample, usePreview, writeFile, writeFolder } from "./support/preview.js";
import { typeErrors } from "./support/typescript.js";

const [visit, folderOf] = [usePreview(), scratch()];
const next = forFreeTier();
const earlier = pack(sample("active"), { gzip: true });
const diverged = pack(seal(sample("valid").set("migrations/app/002_refunds.sql", "SELECT 1;\n")).files);

const sending = (tarball) => (response) => response.end(tarball);
const answering = (status) => (response) => response.writeHead(status).end("Not now");

async function open(t, answerActive) {
  const dashboard = Object.assign(await serveDashboard(t), { answerActive });
  const preview = await visit(t, { url: dashboard.url });
  return { dashboard, preview, outcome: () => preview.standing(), deploy: () => preview.deploy() };
}

const READY = ["Ready to deploy", "Review before you deploy:", true];
const BLOCKED = ["The deployment is blocked", "It cannot replace the active deployment:", false];
const UNCOMPARED = ["Not ready to deploy", "The active deployment could not be compared:", false];

test("what was checked is uploaded, from a folder or a tarball, and a replaced deployment decides anew", async (t) => {
  const { dashboard, preview, outcome, deploy } = await open(t);
  const folder = writeFolder(t, next, contentHash(next));
  await preview.pick("folder", join(folder, ".."));
  assert.deepEqual(await outcome(), READY);
  writeFileSync(join(folder, "public/robots.txt"), "rebuilt since");
  assert.equal(await deploy(), deployed(next));

  await preview.pick("tarball", writeFile(t, "app.tar", pack(next)));
  assert.deepEqual(await outcome(), ["Ready to deploy", true]);
  dashboard.answerActive = sending(diverged);
  assert.equal(await deploy(), deployed(next));
  assert.deepEqual(await outcome(), BLOCKED);
  assert.deepEqual(await preview.texts(".verdict header p"), ["1 violation, no warnings"]);
  assert.deepEqual(dashboard.uploads, [201, 201]);

  // The artifact itself would change nothing, were it taken for the active deployment.
  assert.deepEqual(await preview.texts("[part=changes] button:visible"), []);
  await preview.drop(folder, "[part=changes]");
  assert.deepEqual(await outcome(), BLOCKED);
});

test("a first deployment shows its permissions, and what the upload would refuse is never offered", async (t) => {
  const { preview, outcome, deploy } = await open(t);
  const large = "x".repeat(22 << 20);
  for (const [path, text] of Object.entries({ "public/.env": "A=1\n", "public/film.txt": large })) {
    await preview.pick("folder", writeFolder(t, seal(new Map(next).set(path, text)).files));
    const [headline, ...rest] = await outcome();
    assert.deepEqual([headline, rest.at(-1)], ["The upload will be refused", false]);
  }
  await preview.pick("folder", writeFolder(t, next));
  assert.deepEqual(await outcome(), READY);
  const [changes] = await preview.texts(".changes");
  for (const text of ["None: this is the first", "api.stripe.com", "STRIPE_KEY"])
    assert.ok(changes.includes(text), text);
  assert.equal(await deploy(), deployed(next));
});

test("an active deployment that answers 503, is cut or is invalid keeps Deploy off until a retry passes", async (t) => {
  const { dashboard, preview, outcome } = await open(t, answering(503));
  const retryWith = (answerActive) => {
    dashboard.answerActive = answerActive;
    return preview.button("Retry").click().then(outcome);
  };
  await preview.give("load", next);
  assert.deepEqual(await outcome(), UNCOMPARED);
  assert.match((await preview.texts(".verdict .notice"))[0], /the server answered 503$/);

  const cut = (response) =>
    response
      .writeHead(200, { "content-length": earlier.length })
      .write(earlier.subarray(0, 99), () => response.destroy());
  assert.deepEqual(await retryWith(cut), UNCOMPARED);
  const invalid = ["Not ready to deploy", "The active deployment is not a valid artifact.", false];
  assert.deepEqual(await retryWith(sending(earlier.subarray(0, 99))), invalid);
  assert.deepEqual(await retryWith(sending(earlier)), READY);
  assert.deepEqual(await preview.details("renox-deployable"), [{ deployable: true }]);
});

test("a slow active deployment outlasts a cancel and a spell out of the document", async (t) => {
  const { dashboard, preview, outcome } = await open(t, () => {});
  const comparing = () =>
    preview.page.getByText("The comparison with the active deployment is running.").first().waitFor();
  await preview.give("load", next);
  await comparing();
  assert.equal(await preview.button("Deploy").isEnabled(), false);
  await preview.button("Cancel").click();
  const cancelled = ["Not ready to deploy", "The comparison with the active deployment was cancelled.", false];
  assert.deepEqual(await outcome(), cancelled);

  await preview.give("load", next);
  await comparing();
  await preview.putAwayAndBack();
  assert.deepEqual(await outcome(), [
    "Not ready to deploy",
    "The comparison with the active deployment was stopped",
    false,
  ]);

  dashboard.answerActive = sending(diverged);
  await preview.give("load", next);
  assert.deepEqual(await outcome(), BLOCKED);
  assert.deepEqual(await preview.details("renox-deployable"), []);
});

test("files that a build has replaced fail the check, when a new worker needs them", async (t) => {
  const { dashboard, preview, outcome, deploy } = await open(t, sending(earlier));
  const element = preview.page.locator("renox-artifact-preview");
  const stale = ["Not ready to deploy", "The artifact could not be checked:", false];
  const reason = "its files have changed or cannot be read; choose it again";
  for (const spoil of [(path) => utimesSync(path, 1, 1), (path) => rmSync(path)]) {
    const [folder, tarball] = [writeFolder(t, next), writeFile(t, "app.tar", pack(next))];
    await preview.pick("folder", folder);
    assert.deepEqual(await outcome(), READY);
    await preview.putAwayAndBack();
    spoil(join(folder, "public/robots.txt"));
    await deploy();
    assert.deepEqual(await outcome(), stale);

    await preview.pick("tarball", tarball);
    assert.deepEqual(await outcome(), READY);
    await preview.putAwayAndBack();
    spoil(tarball);
    await element.evaluate((element) => element.compareWith(async () => null));
    assert.deepEqual(await outcome(), stale);
    assert.deepEqual(await preview.texts(".verdict .notice"), [`${stale[1]} ${reason}`]);
    assert.deepEqual(await preview.texts(".retry, .verdict bdi"), ["app.tar", "Choose again"]);
    const choosing = preview.page.waitForEvent("filechooser");
    await preview.button("Choose again").click();
    await (await choosing).setFiles(writeFile(t, "again.tar", pack(next)));
    await preview.page.getByText("again.tar").first().waitFor();
    assert.deepEqual(await outcome(), READY);
  }
  assert.deepEqual(dashboard.uploads, []);
});

test("a policy that forbids the worker is named", async (t) => {
  const policy = `<head><meta http-equiv="Content-Security-Policy" content="worker-src 'none'"></head>`;
  const { url } = await serveDashboard(
    t,
    `${policy}<script type="module" src="/pkg/preview/index.js"></script>${documented("html")}`,
  );
  const preview = await visit(t, { url, breachesPolicy: true });
  await preview.give("load", next);
  assert.match((await preview.next("renox-error")).error, /Content Security Policy forbids worker\.js/);
});

test("the React recipe compiles, and its types catch mistakes", () => {
  const mistakes = `import "@renox/artifact/preview/react";
    // @ts-expect-error
    <renox-artifact-preview tier="gold" />;
    // @ts-expect-error
    <renox-artifact-preview onrenox-deployable={({ detail }) => detail.report} />;`;
  const folder = folderOf({ "deploy.tsx": documented("tsx"), "mistakes.tsx": mistakes });
  assert.deepEqual(typeErrors(folder), []);
});
