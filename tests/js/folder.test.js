import assert from "node:assert/strict";
import { chmodSync, linkSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { contentHash, listing, pack, validate } from "@renox/artifact";
import { openPath, readFiles, validatePath } from "@renox/artifact/node";
import { scratch, shell, write } from "./support/disk.js";
import { rejection, test, thrownBy } from "./support/expect.js";
import { artifact, findings, hashOf, json, routeTable } from "./support/fixture.js";
import { FOLDERS } from "./support/folders.js";

const folderOf = scratch();

for (const { name, make, expected } of FOLDERS) {
  test(`a folder with ${name}`, async () => assert.deepEqual(findings(await validatePath(make(folderOf))), expected));
}

test("the hash is that of the contract's pipeline, whatever the names", async () => {
  // In UTF-16 the emoji sorts before U+FF5E, in UTF-8 after it; "a-b" and "a.b" sort around the slash of "a/b".
  const names = ["a b", "a-b", "a.b", "a/b", "a0", "Z", "é", "日本語", "\uff5e", "😀", "$(x)'\"*", "-n", "\ufeffbom"];
  const files = artifact(Object.fromEntries(names.map((name, index) => [`public/${name}`, "x".repeat(index)])));
  const folder = folderOf(files);
  const lines = `find . -type f -printf '%P\\n' | LC_ALL=C sort | while IFS= read -r p; do sha256sum "$p"; done`;
  const hash = String(shell(`${lines} | sha256sum`, folder)).slice(0, 64);
  assert.equal(await listing(files), String(shell(lines, folder)));
  const reports = [await validatePath(folder), await validate(files), await validate(pack(files))];
  const hashes = [contentHash(files), contentHash(await openPath(folder)), ...reports.map((report) => report.hash)];
  assert.deepEqual(hashes, Array(5).fill(hash));
});

test("a name that the listing cannot hold has no hash", async () => {
  assert.deepEqual(await rejection(() => contentHash({ ...artifact(), "code/a\nb": "" })), [
    "V1 path-character code/a\nb",
  ]);
});

test("a path is a string or a URL, and may itself be a link", async () => {
  const folder = folderOf(artifact(), "my dist é");
  const link = join(dirname(folder), "current");
  symlinkSync(folder, link);
  const expected = await validate(artifact());
  for (const path of [folder, `${folder}/`, `${folder}/code/..`, pathToFileURL(folder), link]) {
    assert.deepEqual(await validatePath(path), expected);
  }
});

test("a folder's name serves a stage that needs a hash", async () => {
  const folder = folderOf(artifact(), hashOf(artifact()));
  for (const path of [folder, dirname(folder)]) assert.equal((await validatePath(path, { stage: "load" })).ok, true);
});

test("a path that cannot be read rejects", async () => {
  const folder = folderOf();
  shell("mkfifo pipe", folder);
  assert.equal((await thrownBy(() => validatePath(join(folder, "absent")))).code, "ENOENT");
  const { message } = await thrownBy(() => validatePath(join(folder, "pipe")));
  assert.equal(message, `${folder}/pipe is neither a folder nor a regular file`);
});

test("a document's kind comes from the option, then its name, then its content", async () => {
  const files = artifact();
  const [index, table] = [files["public.json"], json(routeTable())];
  const documents = { "hosts.json": table, "route-table.old.json": index, "v0/manifest.json": index, table };
  const folder = folderOf({ ...files, ...documents });
  const rules = async (path, options) => [
    ...new Set((await validatePath(join(folder, path), options)).violations.map(({ rule }) => rule)),
  ];
  for (const path of ["manifest.json", "public.json", "migrations/checksums.json", "hosts.json", "v0/manifest.json"]) {
    assert.deepEqual(await rules(path), [], path);
  }
  assert.deepEqual(await rules("route-table.old.json"), ["V13"]);
  assert.deepEqual(await rules("route-table.old.json", { kind: "public-manifest" }), []);
  assert.deepEqual([await rules("table"), await rules("table", { kind: "route-table" })], [["T1"], []]);
  truncateSync(join(folder, "manifest.json"), 2 ** 33);
  assert.deepEqual(findings(await validatePath(join(folder, "manifest.json"))), ["V3 json-too-large manifest.json"]);
});

test("reading reports its progress, and stops at an abort", async () => {
  const files = artifact(Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`public/${index}`, "x"])));
  const [folder, seen] = [folderOf(files), []];
  const { sizeBytes } = await validatePath(folder, { onProgress: (progress) => seen.push(progress) });
  const done = { bytes: sizeBytes, totalBytes: sizeBytes, files: 309 };
  assert.deepEqual(seen.slice(-2), [
    { phase: "read", ...done },
    { phase: "check", ...done },
  ]);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  assert.equal(await thrownBy(() => validatePath(folder, options)), "enough");
  assert.equal(await thrownBy(() => validatePath(join(folder, "manifest.json"), options)), "enough");
});

test("a file that becomes a link while the folder is read is not followed", async () => {
  const names = Array.from({ length: 300 }, (_, index) => `public/${index}`);
  const folder = folderOf(artifact(Object.fromEntries(names.map((name) => [name, "x"]))));
  write(dirname(folder), { outside: "y" });
  const swap = 'for name in public/*; do rm "$name"; ln -s ../../outside "$name"; done';
  const onProgress = () => {
    shell(swap, folder);
  };
  assert.equal((await thrownBy(() => validatePath(folder, { onProgress }))).code, "ELOOP");
});

test("readFiles gives every file, and refuses what it would have to leave out", async () => {
  const folder = folderOf(artifact());
  mkdirSync(join(folder, "empty"));
  linkSync(join(folder, "manifest.json"), `${folder}.json`);
  writeFileSync(`${folder}.tar`, pack(artifact()));
  const expected = new Map(Object.entries(artifact()).map(([path, text]) => [path, new TextEncoder().encode(text)]));
  assert.deepEqual([await readFiles(folder), await readFiles(`${folder}.tar`)], [expected, expected]);
  const linked = folderOf(artifact());
  symlinkSync("ping.js", join(linked, "code/link.js"));
  assert.deepEqual(await rejection(() => readFiles(linked)), ["V1 symbolic-link code/link.js"]);
});

test("an error of the file system names what could not be read", async () => {
  const folder = folderOf(artifact());
  const [subfolder, file] = [join(folder, "templates/pages"), join(folder, "public.json")];
  shell("chmod a+rx .. ../..", folder);
  // Nothing is unreadable to root.
  const user = process.geteuid();
  for (const path of [file, subfolder]) {
    chmodSync(path, 0);
    process.seteuid(user === 0 ? 65534 : user);
    const error = await thrownBy(() => validatePath(folder)).finally(() => process.seteuid(user));
    chmodSync(path, 0o755);
    assert.deepEqual([error.code, error.path, error.message.endsWith(` '${path}'`)], ["EACCES", path, true]);
  }
});
