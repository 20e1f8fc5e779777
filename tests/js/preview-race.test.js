// Two people deploy one app, each from a browser of their own, with the manual's code and the example endpoint.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contentHash, pack, seal, validate } from "@renox/artifact";
import { reactPage, serveDashboard, snippetPage } from "./support/dashboard.js";
import { deployed, forFreeTier, usePreview, writeFile } from "./support/preview.js";

const [visitAsOne, visitAsOther] = [usePreview(), usePreview()];

const first = forFreeTier();
const adding = (path, text) => seal(new Map(first).set(path, text)).files;
const withTable = (name) => adding("migrations/app/003_notes.sql", `CREATE TABLE app__${name} (id TEXT);\n`);
const [mine, theirs, harmless] = [withTable("memos"), withTable("notes"), adding("public/hours.txt", "9 to 5")];

const READY = ["Ready to deploy", true];
const BLOCKED = ["The deployment is blocked", "It cannot replace the active deployment:", false];
const OVERTAKEN = "Not deployed: another deploy came first; review the changes again";

async function meet(t, html) {
  const dashboard = await serveDashboard(t, html);
  assert.equal((await dashboard.endpoint.post(first)).status, 201);
  const options = { url: dashboard.url, viewport: { width: 360, height: 740 } };
  const [me, them] = await Promise.all([visitAsOne(t, options), visitAsOther(t, options)]);
  const choose = async (who, files) => {
    await who.pick("tarball", writeFile(t, "app.tar", pack(files)));
    return who.standing();
  };
  return {
    dashboard,
    me,
    choose,
    async theyDeploy(files) {
      await choose(them, files);
      assert.equal(await them.deploy(), deployed(files));
    },
    async assertActive(files) {
      const { hash } = await validate(await fetch(`${dashboard.url}apps/fjord-ferries/deployments/active`));
      assert.equal(hash, contentHash(files));
    },
    /** Presses Deploy, and keeps that upload from the endpoint until the function that this gives is called. */
    async startUpload() {
      const held = new Promise((onHeld) => {
        dashboard.beforeUpload = () => {
          dashboard.beforeUpload = undefined;
          return new Promise(onHeld);
        };
      });
      await me.button("Deploy").press("Enter");
      return held;
    },
  };
}

for (const [code, pageOf] of Object.entries({ "the snippet": snippetPage, "the React recipe": reactPage })) {
  test(`${code}: a deploy before the pick blocks it`, async (t) => {
    const { me, choose, theyDeploy } = await meet(t, pageOf());
    assert.deepEqual(await choose(me, mine), READY);
    await theyDeploy(theirs);
    assert.deepEqual(await choose(me, mine), BLOCKED);
  });

  test(`${code}: a deploy after the pick is a conflict, and the artifact is compared again`, async (t) => {
    const { dashboard, me, choose, theyDeploy, assertActive } = await meet(t, pageOf());
    assert.deepEqual(await choose(me, mine), READY);
    await theyDeploy(harmless);
    assert.equal(await me.deploy(), OVERTAKEN);
    assert.deepEqual(await me.standing(), READY);
    await assertActive(harmless);
    assert.equal(await me.deploy(), deployed(mine));
    await assertActive(mine);
    assert.deepEqual(dashboard.uploads, [201, 409, 201]);

    assert.equal(await me.page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
    await choose(me, harmless);
    assert.equal(await me.outcome(), "");
  });

  test(`${code}: a deploy during the upload is a conflict, and then blocks it`, async (t) => {
    const { me, choose, theyDeploy, assertActive, startUpload } = await meet(t, pageOf());
    await choose(me, mine);
    const release = await startUpload();
    assert.deepEqual(await me.texts("output:focus"), ["Deploying…"]);
    await theyDeploy(theirs);
    release();
    assert.equal(await me.outcome(), OVERTAKEN);
    assert.deepEqual(await me.standing(), BLOCKED);
    await assertActive(theirs);
  });

  test(`${code}: another pick during the upload gets neither Deploy nor that upload's outcome`, async (t) => {
    const { dashboard, me, choose, startUpload } = await meet(t, pageOf());
    await choose(me, mine);
    const release = await startUpload();
    assert.deepEqual(await choose(me, theirs), ["Ready to deploy", false]);
    release();
    await me.page.getByRole("heading", { name: BLOCKED[0] }).waitFor();
    assert.deepEqual([await me.standing(), await me.outcome(), dashboard.uploads], [BLOCKED, "", [201]]);
  });

  test(`${code}: another app has its own address`, async (t) => {
    const { me, choose } = await meet(t, pageOf());
    await choose(me, mine);
    await me.deploy();
    await me.page.locator("renox-artifact-preview").evaluate((element) => {
      if (window.render) window.render("lake-ferries");
      else element.app = "lake-ferries";
    });
    await me.page.getByRole("heading", { name: "Artifact rejected" }).waitFor();
    assert.equal(await me.outcome(), "");
    const other = new Map(first).set("manifest.json", first.get("manifest.json").replace("fjord-", "lake-"));
    await choose(me, other);
    assert.match((await me.texts(".changes .facts"))[0], /None: this is the first/);
    assert.equal(await me.deploy(), deployed(other));
  });
}
