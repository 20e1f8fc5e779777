import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { contentHash, Folder, open, pack, seal, unpack, validate } from "@renox/artifact";
import { contents, scratch, shell } from "./support/disk.js";
import { misuse, rejection, test } from "./support/expect.js";
import { artifact, findings, hashOf, json, SQL, sha256, sources } from "./support/fixture.js";

const folderOf = scratch();
const texts = (files) => Object.fromEntries(Array.from(files, ([path, bytes]) => [path, String(Buffer.from(bytes))]));
const types = (index) => Object.entries(JSON.parse(index).files).map(([url, row]) => `${url} ${row.content_type}`);

function versionZero(extra) {
  const files = sources(extra, (manifest) => {
    Object.assign(manifest, { artifact: { version: 0 }, entries: undefined, templates: undefined });
    manifest.code.entry = { "functions/ping": "ping.js" };
    manifest.routes.pop();
  });
  return Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith("templates/")));
}

test("seal writes both indexes and leaves its input alone", () => {
  const given = Object.freeze(sources());
  const { hash, files, report } = seal(given);
  assert.deepEqual([texts(files), hash, report.hash], [artifact(), hashOf(artifact()), hash]);
  assert.equal(seal(files).hash, hash);
});

test("seal brings stale indexes up to date, and keeps their content types and comment", () => {
  const old = {
    $comment: "by hand",
    version: 0,
    files: { "/feed": { content_type: "application/atom+xml" }, "/x": {} },
  };
  const extra = { "public/feed": "", "public/A.PNG": "", "public/é.css": "", "public/z.unknown": "", [SQL]: "" };
  const files = texts(seal({ ...artifact(), ...extra, "public.json": `\ufeff${json(old)}` }).files);
  assert.deepEqual(types(files["public.json"]), [
    "/A.PNG image/png",
    "/feed application/atom+xml",
    "/hours.txt text/plain; charset=utf-8",
    "/z.unknown application/octet-stream",
    "/é.css text/css; charset=utf-8",
  ]);
  assert.equal(JSON.parse(files["public.json"]).$comment, "by hand");
  assert.deepEqual(JSON.parse(files["migrations/checksums.json"]).files, { "app/001_loans.sql": sha256("") });
});

test("seal drops an index that has nothing left to list", () => {
  const { [SQL]: _sql, "public/hours.txt": _hours, ...rest } = artifact();
  const paths = [...seal(rest).files.keys()];
  assert.deepEqual(
    paths.filter((path) => path.endsWith(".json")),
    ["manifest.json"],
  );
});

test("seal puts version 0's index under public/, but never over another file", async () => {
  const { hash, files } = seal(versionZero());
  assert.deepEqual(types(texts(files)["public/manifest.json"]), ["/hours.txt text/plain; charset=utf-8"]);
  assert.deepEqual([files.has("public.json"), seal(files).hash], [false, hash]);
  const webAppManifest = json({ version: 0, files: {}, name: "Library" });
  assert.deepEqual(await rejection(() => seal(versionZero({ "public/manifest.json": webAppManifest }))), [
    "V12 file-not-indexed public/hours.txt",
    "V12 unknown-key name",
  ]);
});

test("seal applies its options, and passes the warnings on", async () => {
  assert.deepEqual(await rejection(() => seal(sources(), { app: "shop" })), ["V3 wrong-app app.name"]);
  assert.deepEqual(findings(seal(sources({ "public/.env": "" })).report), ["warning H1 env-file public/.env"]);
});

test("pack gives the same bytes in any order, which GNU tar and bsdtar unpack to the same files", () => {
  const files = artifact({ [`public/${"d".repeat(250)}/${"f".repeat(254)}`]: "long", "public/é日本😀 .txt": "" });
  const reversed = new Map(Object.entries(files).reverse());
  for (const gzip of [false, true]) {
    assert.deepEqual(pack(reversed, { gzip }), pack(files, { gzip }));
    for (const tool of [gzip ? "tar -z" : "tar", "bsdtar"]) {
      const folder = folderOf();
      shell(`${tool} -xf -`, folder, pack(files, { gzip }));
      assert.deepEqual(contents(folder), files);
    }
  }
  assert.ok(gunzipSync(pack(files, { gzip: true })).equals(pack(files)));
  const line = String(shell("TZ=UTC tar --numeric-owner -tvf -", undefined, pack({ a: "b" })));
  assert.deepEqual(line.trim().split(/\s+/), ["-rw-r--r--", "0/0", "1", "1970-01-01", "00:00", "a"]);
});

test("very compressible content is packed within the gzip ratio", async () => {
  const files = artifact({ "code/zeros.js": new Uint8Array(12 << 20) });
  const tarball = pack(files, { gzip: true });
  assert.deepEqual(findings(await validate(tarball, { expectedHash: hashOf(files) })), []);
  assert.ok(tarball.length < (12 << 20) / 40 && gunzipSync(tarball).equals(pack(files)));
});

test("pack reaches the caps of a tarball, and says why nothing could pass beyond them", async () => {
  const many = (count, bytes) => new Map(Array.from({ length: count }, (_, index) => [`public/${index}/a`, bytes]));
  assert.equal(contentHash(await unpack(pack(many(10_000, "")))), contentHash(many(10_000, "")));
  for (const [files, finding] of [
    [many(10_001, ""), "T3 tar-too-many-entries tarball"],
    [many(1, new Uint8Array((20 << 20) + 1)), "T5 tar-file-too-large public/0/a"],
    [many(6, new Uint8Array(20 << 20)), "T2 tar-too-large tarball"],
    [{ "../a": "" }, "T4 path-segment ../a"],
    [{ a: "", "a/b": "" }, "T7 tar-file-and-folder a/b"],
  ]) {
    assert.deepEqual(await rejection(() => pack(files)), [finding]);
  }
  assert.deepEqual(await rejection(() => pack({ ...artifact(), "code/\ud800": "" })), ["V1 path-not-utf8 code/\ufffd"]);
});

test("one read gives the report and the files, which are the caller's to change", async () => {
  const files = artifact({ "public/.env": "x", "public/a.bin": "no rule reads this" });
  const opened = await open(new Response(pack(files)), { stage: "upload", keepFiles: true });
  const stored = await unpack(opened);
  assert.deepEqual(texts(stored), files);
  stored.get("manifest.json").fill(0);
  const report = await validate(opened, { stage: "upload", expectedHash: hashOf(files), tier: "free" });
  assert.deepEqual(findings(report), ["warning H1 env-file public/.env"]);
});

test("unpack is the way from a Folder or an opened artifact to seal and pack, and the errors say so", async () => {
  const blobs = Object.entries(sources()).map(([path, text]) => [path, new Blob([text])]);
  const folder = new Folder("build", blobs);
  for (const [input, name] of [
    [folder, "a Folder"],
    [await open(folder, { keepFiles: true }), "an opened artifact"],
  ]) {
    const message = `files must be a Map or a plain object, not ${name}: \`await unpack(…)\` gives its files`;
    for (const call of [seal, pack]) await misuse(() => call(input), message);
    assert.equal(seal(await unpack(input)).hash, hashOf(artifact()));
    assert.deepEqual(pack(await unpack(input)), pack(sources()));
  }
  const partial = await open(folder);
  for (const work of [() => unpack(partial), () => open(partial, { keepFiles: true })])
    await misuse(work, "input has let go of its files: open it with { keepFiles: true }");
});
