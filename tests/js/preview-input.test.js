// Every way into the preview gives the report that the package gives in Node.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { contentHash, pack, seal, validate } from "@renox/artifact";
import { edited, packageFolder, sample, scratchFolder, usePreview, writeFile, writeFolder } from "./support/preview.js";

const visit = usePreview();

// More than twice what one `readEntries` gives, with names that a URL would spell otherwise.
const { hash, files } = seal(
  edited((_, files) => {
    for (let index = 0; index < 260; index++) files.set(`public/photo-${index}.txt`, `photo ${index}`);
    files.set("public/tøff 100%/شعار #2.txt", "logo");
    files.set("public/.well-known/empty.txt", "");
  }),
);
const expected = await validate(files);

test("a dropped folder", async (t) => {
  const preview = await visit(t);
  await preview.drop(writeFolder(t, files));
  assert.deepEqual(await preview.report(), expected);
  await preview.settled();
  assert.deepEqual(await preview.texts(".verdict h3, .hash code"), ["Ready to deploy", hash]);
});

test("a drop on the page around the element", async (t) => {
  const preview = await visit(t);
  await preview.drop(writeFolder(t, files), "body > header");
  assert.deepEqual(await preview.report(), expected);
});

test("an empty folder and a lone manifest are named as the cause", async (t) => {
  const preview = await visit(t);
  for (const [path, cause] of [
    [scratchFolder(t), "The folder is empty."],
    [writeFile(t, "manifest.json", files.get("manifest.json")), "manifest.json alone is not an artifact."],
  ]) {
    await preview.drop(path);
    await preview.report();
    assert.deepEqual(await preview.texts(".verdict :is(h3, .hash code, .notice strong)"), ["Artifact rejected", cause]);
  }
});

test("listing stops at the 10,001st file, and spares a folder that is named by a hash", async (t) => {
  const preview = await visit(t);
  const crowd = Array.from({ length: 12_000 }, (_, index) => [`cache-${index % 12}/${index}`, ""]);
  const folder = writeFolder(t, [...crowd, ...Array.from(files, ([path, bytes]) => [`${hash}/${path}`, bytes])]);
  await preview.drop(folder);
  assert.deepEqual(await preview.report(), await validate(files, { expectedHash: hash }));

  rmSync(join(folder, hash), { recursive: true });
  await preview.drop(folder);
  const { violations } = await preview.report();
  const listed = await preview.page.evaluate(() => {
    return window.events.findLast(({ type }) => type === "renox-report").detail.source.files.length;
  });
  assert.deepEqual([violations.map(({ id }) => id), listed], [["too-many-files"], 10_001]);
  assert.deepEqual(await preview.texts("li:has(.track.danger)"), ["files 10,001 of 10,000 1 over"]);
});

test("a folder's contents, dropped together", async (t) => {
  const preview = await visit(t);
  const folder = writeFolder(t, files);
  await preview.drop(readdirSync(folder).map((name) => join(folder, name)));
  assert.deepEqual(await preview.report(), expected);
});

test("a picked folder, twice over", async (t) => {
  const preview = await visit(t);
  const folder = writeFolder(t, files);
  for (let round = 0; round < 2; round++) {
    await preview.pick("folder", folder);
    assert.deepEqual(await preview.report(), expected);
  }
});

test("a folder named by a hash is held to it, dropped or picked", async (t) => {
  const preview = await visit(t);
  const folder = writeFolder(t, files, "0".repeat(64));
  for (const give of [() => preview.drop(folder), () => preview.pick("folder", folder)]) {
    await give();
    assert.deepEqual(
      (await preview.report()).violations.map(({ rule }) => rule),
      ["V2"],
    );
  }
});

test("a tarball, dropped gzipped or picked plain", async (t) => {
  const preview = await visit(t);
  await preview.drop(writeFile(t, "app.tar.gz", pack(files, { gzip: true })));
  assert.deepEqual(await preview.report(), expected);
  await preview.pick("tarball", writeFile(t, "app.tar", pack(files, { gzip: false })));
  assert.deepEqual(await preview.report(), expected);
});

test("a file that is no tarball is rejected, with no hash", async (t) => {
  const preview = await visit(t);
  const bytes = Buffer.from("not an archive\n".repeat(100));
  await preview.drop(writeFile(t, "notes.txt", bytes));
  assert.deepEqual(await preview.report(), await validate(bytes));
  assert.deepEqual(await preview.texts(".verdict h3, .hash .muted"), [
    "Artifact rejected",
    "None: the artifact could not be read whole.",
  ]);
});

test("the server's artifact is shown at once", async (t) => {
  for (const artifact of [
    { name: "dist", files },
    { name: "app.tgz", tarball: pack(files, { gzip: true }) },
  ]) {
    const preview = await visit(t, { artifact });
    const { report, source } = await preview.next("renox-report");
    assert.deepEqual([report, source], [expected, artifact.name]);
  }
});

test("a plain static host serves the page under any path", async (t) => {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const host = createServer(async ({ url }, response) => {
    const body = await readFile(join(packageFolder, url.replace("/tools/v1/", ""))).catch(() => null);
    const found = body && url.startsWith("/tools/v1/");
    response.writeHead(found ? 200 : 404, { "content-type": types[extname(url)] ?? "application/octet-stream" });
    response.end(found ? body : "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close());

  const preview = await visit(t, { url: `http://127.0.0.1:${host.address().port}/tools/v1/preview/index.html` });
  await preview.button("Valid app").click();
  const { ok, hash } = await preview.report();
  assert.deepEqual([ok, hash], [true, contentHash(sample("valid"))]);
});

test("10,000 files and 3,300 routes are drawn a page at a time", async (t) => {
  const large = edited((manifest, files) => {
    for (let index = manifest.routes.length; index < 3300; index++) {
      const route = manifest.routes.find(({ path }) => path === "/api/timetable/:port");
      manifest.routes.push({ ...route, path: `/api/r${index}` });
    }
    while (files.size < 10_000) files.set(`code/chunks/${files.size}.js`, "");
  });
  const preview = await visit(t, { viewport: { width: 360, height: 640 } });
  await preview.drop(writeFolder(t, large));
  assert.deepEqual(await preview.report(), await validate(large));

  const { page } = preview;
  assert.equal(await page.locator("tbody tr").count(), 20);
  await preview.button("Next").click();
  assert.deepEqual(await preview.texts(".pager span"), ["21–40 of 3,298"]);
  assert.equal(await preview.isInView("tbody tr"), true);
  await page.getByLabel("URL to try").fill("/api/r3000");
  assert.equal(await page.locator("tr[aria-current] td:nth-child(3)").innerText(), "/api/r3000");
  await page.getByLabel("Filter routes").fill("r3299");
  assert.deepEqual(await preview.texts("tbody tr"), ["function GET /api/r3299 functions/api/timetable"]);
  await page.getByRole("tab", { name: "Size" }).click();
  assert.deepEqual(await preview.texts(".pager span"), ["1–20 of 10,000"]);
  assert.deepEqual(await preview.texts("li:has(.track.warning)"), ["files 10,000 of 10,000"]);
});
