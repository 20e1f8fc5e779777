// The main flows in a second browser.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pack, validate } from "@renox/artifact";
import { serveDashboard } from "./support/dashboard.js";
import { launchFirefox } from "./support/firefox.js";
import { deployed, forFreeTier, packageFolder, startPreviewServer, writeFile } from "./support/preview.js";

let browser;
before(async () => {
  browser = await launchFirefox();
});
after(() => browser.close());

async function open(t, url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  // Not `waitForSelector`, which misses changes inside a shadow root.
  const inShadow = (selector) => document.querySelector("renox-artifact-preview").shadowRoot.querySelector(selector);
  const find = (selector) => page.waitForFunction(inShadow, { polling: 50 }, selector);
  const text = async (selector) => (await find(selector)).evaluate((element) => element.textContent);
  const verdict = async () => {
    await find(".verdict[aria-busy=false]");
    return text(".verdict h3");
  };
  return { page, find, text, verdict };
}

test("the page's samples, a picked tarball and Try a URL", async (t) => {
  const server = await startPreviewServer({ packageFolder, port: 0 });
  t.after(() => server.close());
  const { page, find, text, verdict } = await open(t, server.url);
  for (const [id, expected] of Object.entries({
    broken: "Artifact rejected",
    failing: "The upload will be refused",
    update: "Ready to deploy",
  })) {
    await page.click(`#${id}`);
    assert.equal(await verdict(), expected);
  }
  assert.match(await text(".changes tbody"), /weather\.example\.org/);
  assert.equal(
    await (await find(".seal")).evaluate((seal) => getComputedStyle(seal).backgroundColor),
    "rgb(18, 112, 63)",
  );

  const tarball = pack(forFreeTier(), { gzip: true });
  await (await find(".next input:not([webkitdirectory])")).uploadFile(writeFile(t, "app.tgz", tarball));
  await page.waitForSelector("#earlier-release[hidden]");
  assert.equal(await verdict(), "Ready to deploy");
  assert.deepEqual(await page.$eval("renox-artifact-preview", ({ report }) => report), await validate(tarball));

  await (await find(".url")).type("/bookings/7");
  assert.match(await text("tr[aria-current]"), /pages\/bookings\/\[id\]/);
});

test("the manual's upload flow, through a cancel and a retry", async (t) => {
  const dashboard = Object.assign(await serveDashboard(t), { answerActive() {} });
  const { page, find, verdict } = await open(t, dashboard.url);
  const files = forFreeTier();
  await page.$eval(
    "renox-artifact-preview",
    (preview, files) =>
      preview.load({ name: "dist", files: files.map(([path, text]) => [path, new File([text], path)]) }),
    [...files],
  );
  await find(".verdict[aria-busy=true]:has(.hash):not(:has(progress))");
  await (await find(".changes .working button")).click();
  assert.deepEqual(
    [await verdict(), await page.$eval("#deploy", ({ disabled }) => disabled)],
    ["Not ready to deploy", true],
  );

  dashboard.answerActive = undefined;
  await (await find(".retry")).click();
  assert.equal(await verdict(), "Ready to deploy");
  await page.click("#deploy");
  await page.waitForFunction(() => /deployed/i.test(document.querySelector("#outcome").value), { polling: 50 });
  assert.equal(await page.$eval("#outcome", ({ value }) => value), deployed(files));
});
