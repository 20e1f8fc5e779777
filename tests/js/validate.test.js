import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { Folder, open, pack, validate, validateDocument, validateSync } from "@renox/artifact";
import { rejection, test, thrownBy } from "./support/expect.js";
import {
  artifact,
  CODE,
  edited,
  findings,
  hashOf,
  json,
  manifest,
  POLICY,
  routeTable,
  withModule,
  withPolicy,
} from "./support/fixture.js";

const asBytes = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const badZone = () => edited((manifest) => Object.assign(manifest.app, { timezone: "Europe/Lisbn" }));

test("a valid artifact gets a whole report", async () => {
  const files = artifact();
  assert.deepEqual(await validate(files, { expectedHash: hashOf(files), tier: "free", app: "library" }), {
    ok: true,
    hash: hashOf(files),
    code: null,
    violations: [],
    warnings: [],
    skipped: [],
    fileCount: 9,
    sizeBytes: Object.values(files).join("").length,
    manifest: manifest(),
  });
});

test("a finding says what, where and how to mend it", () => {
  const { ok, code, violations } = validateSync(badZone());
  assert.deepEqual([ok, code], [false, "RENOX_DEPLOY_REJECTED"]);
  assert.deepEqual(violations, [
    {
      rule: "V4",
      id: "unknown-zone",
      reason: '"Europe/Lisbn" is not an IANA time zone',
      path: "manifest.json",
      field: "app.timezone",
      line: 7,
      column: 17,
      excerpt: '    "timezone": "Europe/Lisbn"',
      span: { start: 16, length: 14 },
      help: 'did you mean "Europe/Lisbon"?',
    },
  ]);
});

test("every form of a file map gives one report", async () => {
  const files = badZone();
  const converted = (convert) => new Map(Array.from(asBytes(files), ([path, bytes]) => [path, convert(bytes)]));
  const shared = (bytes) => Object.assign(new Uint8Array(new SharedArrayBuffer(bytes.length)), bytes);
  const expected = validateSync(files);
  for (const form of [
    asBytes(files),
    new Map(Object.entries(files).reverse()),
    Object.assign(Object.create(null), files),
    converted(shared),
    converted((bytes) => new Uint8Array([0, ...bytes, 0]).subarray(1, -1)),
    runInNewContext("new Map(pairs.map(([path, bytes]) => [path, new Uint8Array(bytes)]))", {
      pairs: [...asBytes(files)],
    }),
  ]) {
    assert.deepEqual([validateSync(form), await validate(form)], [expected, expected]);
  }
  const blobs = converted((bytes) => new Blob([bytes]));
  assert.deepEqual(await validate(new Folder("dist", blobs)), expected);
  assert.deepEqual(await validate(await open(files)), expected);
});

test("names that JavaScript treats specially are ordinary names", async () => {
  const withName = async (name) => findings(await validate(new Map([...asBytes(artifact()), [name, "x"]])));
  assert.deepEqual(await withName("__proto__"), ["V1 unexpected-top-level __proto__"]);
  assert.deepEqual(await withName("getReader"), ["V1 unexpected-top-level getReader"]);
  assert.deepEqual(await withName("code/\ud800.js"), ["V1 path-not-utf8 code/\ufffd.js"]);
  const parsed = { ...artifact(), ...JSON.parse('{"__proto__": "x"}') };
  assert.deepEqual(findings(await validate(parsed)), ["V1 unexpected-top-level __proto__"]);
  assert.deepEqual(findings(await validate({})), ["V3 manifest-missing manifest.json"]);
});

test("each stage runs its own rules", async () => {
  const files = edited((manifest) => {
    manifest.limits.cpu_ms = 200;
    manifest.app.timezone = "Mars/Olympus";
  });
  const at = async (options) => findings(await validate(files, { expectedHash: hashOf(files), ...options }));
  const zone = "V4 unknown-zone app.timezone";
  assert.deepEqual(await at({}), [zone]);
  assert.deepEqual(await at({ stage: "upload", tier: "free" }), [zone, "V10 limit-above-tier limits.cpu_ms"]);
  assert.deepEqual(await at({ stage: "load", tier: "free" }), []);
  assert.deepEqual(await at({ stage: "load", expectedHash: "0".repeat(64) }), ["V2 hash-mismatch"]);
  assert.deepEqual(await at({ stage: "load", app: "shop" }), ["V3 wrong-app app.name"]);
});

test("the deep checks run unless they are turned off, which the report says", async () => {
  const files = withPolicy("resource.dayz < 30", { [CODE]: "export const POST = 1;" });
  const rules = ({ violations }) => [...new Set(violations.map(({ rule }) => rule))];
  assert.deepEqual(rules(await validate(files)), ["V23", "V24"]);
  const { ok, skipped } = await validate(files, { deep: false, expectedHash: hashOf(files), tier: "paid" });
  assert.deepEqual([ok, skipped.map(({ rule }) => rule)], [true, ["V23", "V24"]]);
  const report = validateSync(withPolicy("resource.dayz < 30"));
  assert.deepEqual([report.code, findings(report)], ["RENOX_POLICY_INVALID", [`V24 policy-invalid ${POLICY}`]]);
});

test("the lock and the module trees are compared with the manifest", async () => {
  const { files, lock, tree } = withModule();
  const given = async (options) => findings(await validate(files, options));
  assert.deepEqual(await given({ lock, moduleTrees: { fines: tree } }), []);
  assert.deepEqual(await given({ lock: Buffer.from(lock), moduleTrees: new Map([["fines", asBytes(tree)]]) }), []);
  assert.deepEqual(await given({ lock: lock.replace("1.0.0", "1.0.1") }), ["V17 lock-mismatch modules[0].version"]);
  assert.deepEqual(await given({ moduleTrees: { fines: { a: "" } } }), ["V17 module-tree-hash modules[0].hash"]);
});

test("H1 warns in every kind of input", async () => {
  const names = ["public/.env", "public/a.pem", "public/app.db", "public/node_modules/a.js"];
  const files = artifact(Object.fromEntries([...names, "public/.well-known/security.txt"].map((path) => [path, "x"])));
  const ids = ["env-file", "key-file", "database-file", "node-modules"];
  for (const input of [files, pack(files), new Folder("dist", Object.entries(files))]) {
    const report = await validate(input);
    assert.deepEqual([report.ok, findings(report)], [true, ids.map((id, at) => `warning H1 ${id} ${names[at]}`)]);
  }
});

test("a picked folder is held to its name, stands for its one artifact, and is not read when too large", async () => {
  const [files, hash] = [Object.entries(artifact()), hashOf(artifact())];
  assert.deepEqual(findings(await validate(new Folder("0".repeat(64), files))), ["V2 hash-mismatch"]);
  const wrapped = [["notes.txt", ""], ...files.map(([path, text]) => [`${hash}/${path}`, text])];
  assert.deepEqual(await validate(new Folder("out", wrapped)), await validate(artifact(), { expectedHash: hash }));
  const unread = Object.assign(new Blob([new Uint8Array(1 << 20)]), { arrayBuffer: () => assert.fail("it was read") });
  const large = new Folder(
    "dist",
    Array.from({ length: 101 }, (_, index) => [`public/${index}`, unread]),
  );
  assert.deepEqual(findings(await validate(large)), ["V5 artifact-too-large"]);
  assert.deepEqual(await rejection(() => open(large)), ["V5 artifact-too-large"]);
});

test("a file map that changes right after the call is judged as it was", async () => {
  // Large files are hashed on other threads, small ones at once.
  for (const extra of [{}, { "public/film.bin": Buffer.alloc(4 << 20, 1), "code/big.js": " ".repeat(3 << 20) }]) {
    const { files: base, lock, tree } = withModule();
    const files = asBytes({ ...artifact(extra), "manifest.json": base["manifest.json"] });
    const options = { lock: Buffer.from(lock), moduleTrees: { fines: asBytes(tree) }, tier: "free" };
    const expected = validateSync(files, options);
    const pending = [validate(files, options), open(files)];
    const { lock: lockBytes, moduleTrees } = options;
    for (const bytes of [...files.values(), lockBytes, ...moduleTrees.fines.values()]) bytes.fill(0);
    files.clear();
    options.app = "shop";
    assert.deepEqual([expected.ok, await pending[0]], [true, expected]);
    assert.deepEqual(await validate(await pending[1], { lock, moduleTrees: { fines: tree }, tier: "free" }), expected);
  }
});

test("bytes that a progress callback changes cannot pass under the hash of others", async () => {
  const invalid = badZone();
  const files = asBytes(invalid);
  const valid = { ...invalid, "manifest.json": invalid["manifest.json"].replace('"Europe/Lisbn"', '"Europe/Paris"') };
  const report = await validate(files, { onProgress: () => files.get("manifest.json").write(valid["manifest.json"]) });
  assert.equal(report.hash, hashOf(report.ok ? valid : invalid));
});

test("concurrent calls do not disturb each other", async () => {
  const maps = Array.from({ length: 24 }, (_, index) =>
    withPolicy(index % 2 ? `resource.days < ${index}` : `resource.n${index}`, {
      "public/data.bin": Buffer.alloc(index % 3 ? 5000 : 3 << 20, index),
    }),
  );
  async function* trickle(bytes) {
    const step = Math.ceil(bytes.length / 7);
    for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  const expected = maps.map((files) => validateSync(files));
  const reports = await Promise.all(maps.flatMap((files) => [validate(files), validate(trickle(pack(files)))]));
  assert.deepEqual(
    reports,
    expected.flatMap((report) => [report, report]),
  );
});

test("an aborted signal rejects with its reason", async () => {
  const reason = new Error("enough");
  const options = { signal: AbortSignal.abort(reason) };
  for (const input of [artifact(), pack(artifact()), new Folder("dist", []), await open(artifact())]) {
    assert.equal(await thrownBy(() => validate(input, options)), reason);
  }
  assert.equal(await thrownBy(() => validateSync(artifact(), options)), reason);
});

test("a document is read from text, bytes or a value", () => {
  const files = artifact();
  for (const [kind, text, rule] of [
    ["manifest", files["manifest.json"], "V9"],
    ["route-table", json(routeTable()), "V13"],
    ["migrations-checksums", files["migrations/checksums.json"], "V11"],
    ["public-manifest", files["public.json"], "V12"],
    ["overrides-index", json({ version: 0, files: {} }), "V20"],
  ]) {
    const forms = (text) => [text, Buffer.from(text), new TextEncoder().encode(text).buffer, JSON.parse(text)];
    for (const form of forms(text)) assert.deepEqual(validateDocument(kind, form).violations, [], kind);
    for (const form of forms(json({ ...JSON.parse(text), extra: 1 }))) {
      assert.deepEqual(findings(validateDocument(kind, form)), [`${rule} unknown-key extra`]);
    }
  }
  for (const value of [null, 7, true, []]) {
    assert.deepEqual(findings(validateDocument("manifest", value)), ["V3 wrong-type manifest.json"]);
  }
});

test("a value too deep for JSON.stringify is refused as too deep", () => {
  const deep = Array.from({ length: 200_000 }).reduce((inner) => [inner], []);
  assert.deepEqual(findings(validateDocument("manifest", deep)), ["V3 json-too-deep manifest.json"]);
});
