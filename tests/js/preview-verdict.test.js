// The element gives the command's verdict, or none.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pack, seal } from "@renox/artifact";
import { ROOT, run, shell } from "./support/disk.js";
import { edited, sample, usePreview, writeFile, writeFolder } from "./support/preview.js";
import { KEY } from "./support/secrets.js";

const visit = usePreview();
const EXAMPLES = join(ROOT, "docs/contracts/examples");

const ofCommand = (path, ...flags) => JSON.parse(run(["preflight", path, "--format", "json", ...flags]).stdout);

/** Picks the input, and holds what is shown and what is saved to the command's report. */
async function assertAgrees(preview, kind, path, ...flags) {
  const report = ofCommand(path, ...flags);
  await preview.pick(kind, path);
  await preview.settled();
  assert.deepEqual(await preview.download(), report, path);
  const reasons = [...report.violations, ...report.warnings].map(({ reason }) => reason.replaceAll(/\s+/g, " "));
  const shown = await preview.texts(".reason");
  const isPaged = (await preview.page.locator(".rule .pager").count()) > 0;
  assert.deepEqual(shown.toSorted(), reasons.filter((reason) => !isPaged || shown.includes(reason)).sort(), path);
  assert.equal(
    await preview.page.locator("renox-artifact-preview").evaluate(({ deployable }) => deployable),
    report.ok,
  );
  assert.doesNotMatch((await preview.texts(".help")).join(), /--unsealed|--active|allow "|`/, path);
  return report;
}

test("every example gets the command's report", async (t) => {
  const preview = await visit(t);
  const names = readdirSync(join(EXAMPLES, "artifact")).filter((name) => name.endsWith("-artifact"));
  const verdicts = new Set();
  for (const name of [...names.map((name) => `artifact/${name}`), "hello-artifact"])
    verdicts.add((await assertAgrees(preview, "folder", join(EXAMPLES, name))).ok);
  assert.equal(verdicts.size, 2);
});

test("so does a tarball that is refused while it is read", async (t) => {
  const preview = await visit(t);
  const tarball = pack(sample("valid"), { gzip: true });
  for (const bytes of [tarball.subarray(0, 500), Buffer.from("not an archive\n".repeat(100)), Buffer.of()])
    assert.equal((await assertAgrees(preview, "tarball", writeFile(t, "app.tgz", bytes))).hash, null);
});

test("so does every sample, as a first deployment and over an active one", async (t) => {
  const preview = await visit(t);
  const tarballs = ["valid", "renaming", "failing", "broken"].map((name) => writeFile(t, name, pack(sample(name))));
  await preview.page.locator("renox-artifact-preview").evaluate((element) => element.compareWith(async () => null));
  for (const path of tarballs) await assertAgrees(preview, "tarball", path, "--first");
  await preview.give("compareWith", sample("valid"));
  for (const path of tarballs) await assertAgrees(preview, "tarball", path, "--active", tarballs[0]);
});

test("until preflight has ended there is no report to save, and no word of no violations", async (t) => {
  const preview = await visit(t);
  const { page } = preview;
  const shown = () => preview.texts(".verdict header :is(h3, p, button:visible)");
  const unfinished = ["Not ready to deploy", "The contract accepts it. Preflight has not finished."];
  let downloads = 0;
  page.on("download", () => downloads++);
  const wasm = await preview.hold("preflight.wasm");
  await preview.give("load", sample("failing"));
  await wasm.requested;
  await preview.button("Download report").click();
  await preview.button("Cancel").click();
  assert.deepEqual(await shown(), unfinished);

  await page.context().route("**/preflight.wasm", (route) => route.fulfill({ status: 500 }));
  await preview.button("Retry").click();
  assert.match((await preview.next("renox-error")).error, /preflight\.wasm answered 500$/);
  assert.deepEqual(await shown(), unfinished);

  await page.context().unrouteAll();
  await preview.button("Retry").click();
  await preview.settled();
  assert.deepEqual([(await preview.download()).ok, downloads], [false, 1]);
});

test("a folder is deployable however many subfolders it has, since pack() writes none", async (t) => {
  const { hash, files } = seal(
    edited((_, files) => {
      for (let index = 0; index < 9000; index++) files.set(`code/chunks/${index % 1500}/${index}.js`, "");
    }),
  );
  const preview = await visit(t);
  await preview.give("load", files, hash);
  await preview.settled();
  assert.deepEqual(await preview.texts(".verdict h3, .rule .badge, .help span"), [
    "Ready to deploy",
    "T3",
    "this page sends no entries for folders, but tar would",
  ]);
});

test("a fault that strikes only on a request has no error code of the upload's", async (t) => {
  const preview = await visit(t);
  await preview.give("load", sample("valid").set("templates/pages/bookings/[id].jinja", "{{ title | shout }}"));
  await preview.settled();
  assert.deepEqual(await preview.texts(".verdict :is(h3, dt)"), [
    "Visitors will get errors",
    "Source",
    "App",
    "Contents",
  ]);
});

test("help speaks of what a page's user can do", async (t) => {
  const preview = await visit(t);
  const helpFor = async (files) => {
    await preview.pick("folder", writeFolder(t, files));
    await preview.settled();
    return preview.texts(".help span");
  };
  const unsealed = sample("valid").set("public/manifest.json", "{}");
  unsealed.delete("public.json");
  assert.match(
    (await helpFor(unsealed))[0],
    /; renox-artifact seal writes the indexes from the files, then choose the/,
  );
  assert.deepEqual(await preview.texts(".help code"), ["renox-artifact seal"]);

  const endless =
    "CREATE TABLE app__n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) FROM n;";
  const files = sample("valid").set("migrations/app/003_n.sql", endless);
  files.set("code/keys.js", `export const maps = "AIza${"Sy7f".repeat(8)}abc", stripe = "${KEY}";`);
  const helps = await helpFor(seal(files).files);
  assert.equal(helps.length, 3);
  assert.doesNotMatch(helps.join(), /allow/);

  const unique = sample("valid").set(
    "migrations/app/003_u.sql",
    "CREATE UNIQUE INDEX app__u ON app__bookings (seats);",
  );
  assert.match((await helpFor(seal(unique).files))[0], /; a comparison with the active deployment would confine this/);

  const project = ["renox.toml", "README.md", ".git/HEAD", ".env", "pages/index.ts"].map((path) => [path, ""]);
  assert.match((await helpFor(project)).join("|"), /^is this the project, and not its build\?[^|]*$/);
});

test("what is past a cap says how to see its sizes, in the page and in the terminal", async (t) => {
  const preview = await visit(t);
  const folder = writeFolder(t, sample("valid").set("public/film.mp4", Buffer.alloc(110 << 20)));
  await preview.pick("tarball", writeFile(t, "app.tgz", shell("tar -cf - .", folder)));
  await preview.settled();
  assert.match((await preview.texts(".verdict .notice"))[0], /choose the folder that it was made of\.$/);
  await preview.pick("folder", folder);
  await preview.settled();
  assert.match((await preview.texts(".help"))[0], /leave out what the app does not need/);
  assert.match((await preview.texts("[part=sizes] tbody tr"))[0], /^public\/film\.mp4 110 MiB$/);

  const { status, stderr } = run(["preview", folder]);
  assert.deepEqual([status, stderr.includes("with no path, and drop the folder")], [1, true]);
});
