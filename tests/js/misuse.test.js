import assert from "node:assert/strict";
import * as api from "@renox/artifact";
import * as disk from "@renox/artifact/node";
import { misuse, rejection, test, thrownBy } from "./support/expect.js";
import { artifact, edited, manifest, routeTable } from "./support/fixture.js";

const files = artifact();
const requestId = "r1";
const PACKED = "a tarball (bytes, a Blob, a stream, a Request or a Response), a Folder or an opened artifact";
const INPUT = `a file map, ${PACKED}`;
const JSON_INPUT = "JSON text, bytes or a JSON value";
const READ = "timeoutMs, signal, onProgress";
const ALL = `contract, expectedHash, stage, deep, tier, app, lock, moduleTrees, ${READ}`;
const unknown = (known) => `unknown option "nope"; the options are ${known}`;

async function misuses(cases) {
  for (const [work, message] of cases) await misuse(work, message);
}

test("the entries export these names and no others", () => {
  const names = `EngineError Folder RejectedError cedarSchema contentHash createHostTable createPublicIndex createRouter
    diff effectiveSettings errorCodes errorInfo errorPage errorResponse explain formatDiff formatReport init inspect listing
    notFoundResponse
    open pack rejectionResponse ruleNames seal unpack validate validateDocument validateSync`;
  assert.deepEqual(Object.keys(api).sort(), names.split(/\s+/));
  assert.deepEqual(Object.keys(disk).sort(), ["openPath", "readFiles", "validatePath"]);
});

test("a wrong input is a TypeError that names it", () =>
  misuses([
    [() => api.validate("dist"), `input must be ${INPUT}, not "dist"`],
    [() => api.validate(), `input must be ${INPUT}, not undefined`],
    [() => api.validate(null), `input must be ${INPUT}, not null`],
    [() => api.validate([["a", "b"]]), `input must be ${INPUT}, not Array`],
    [() => api.validate(Promise.resolve(files)), `input must be ${INPUT}, not Promise`],
    [() => api.validate({ a: 1 }), 'input["a"] must be a string or a Uint8Array, not 1'],
    [() => api.validate({ a: new Uint16Array(1) }), 'input["a"] must be a string or a Uint8Array, not Uint16Array'],
    [() => api.validate(new Map([[1, ""]])), "each path in input must be a string, not 1"],
    [() => api.validateSync(api.pack(files)), "files must be a Map or a plain object, not Uint8Array"],
    [() => api.contentHash(7), "files must be a Map or a plain object, not 7"],
    [() => api.seal("dist"), 'files must be a Map or a plain object, not "dist"'],
    [() => api.pack(), "files must be a Map or a plain object, not undefined"],
    [() => api.unpack(files), `input must be ${PACKED}, not Object`],
    [() => api.diff(files), `next must be ${INPUT}, not undefined`],
    [() => api.diff(1, files), `active must be ${INPUT}, not 1`],
    ...[api.open, api.inspect, api.listing, api.cedarSchema].map((call) => [
      () => call(1),
      `input must be ${INPUT}, not 1`,
    ]),
    ...Object.values(disk).map((call) => [() => call(1), "path must be a string or a file URL, not 1"]),
    [() => new api.Folder(1, []), "name must be a string, not 1"],
    [() => new api.Folder("a", {}), "files must be an iterable of [path, content] pairs, not Object"],
    [() => new api.Folder("a", [["b", 1]]), 'files["b"] must be a Blob, a string or a Uint8Array, not 1'],
    [() => api.explain(8), "ruleOrCode must be a string, not 8"],
    [() => api.errorInfo(), "code must be a string, not undefined"],
  ]));

test("what only looks like an empty document to JSON.stringify is a TypeError", () =>
  misuses([
    [() => api.validateDocument("manifest"), `json must be ${JSON_INPUT}, not undefined`],
    [() => api.validateDocument("manifest", Promise.resolve("{}")), `json must be ${JSON_INPUT}, not Promise`],
    [() => api.validateDocument("manifest", 1n), `json must be ${JSON_INPUT}, not 1`],
    [() => api.createRouter(new Blob(["{}"])), `manifest must be ${JSON_INPUT}, not Blob`],
    [() => api.createHostTable(new Map()), `json must be ${JSON_INPUT}, not Map`],
    [() => api.createPublicIndex(() => {}), `json must be ${JSON_INPUT}, not a function`],
    [() => api.effectiveSettings(), `manifest must be ${JSON_INPUT}, not undefined`],
    [
      () => api.validateDocument("lock", "{}"),
      'kind must be "manifest" or "route-table" or "migrations-checksums" or "public-manifest" or "overrides-index", not "lock"',
    ],
  ]));

test("an unknown option is a TypeError that lists the known ones", () => {
  const [nope, ofBuild] = [{ nope: 1 }, `${ALL}, unsealed, recordExports`];
  return misuses([
    ...[api.validate, api.validateSync].map((call) => [() => call(files, nope), unknown(ofBuild)]),
    [() => api.unpack(files, nope), unknown(ALL)],
    [() => api.seal(files, nope), unknown(`${ALL}, recordExports`)],
    [() => api.listing(files, nope), unknown(READ)],
    [() => api.cedarSchema(files, nope), unknown(`contract, ${READ}`)],
    [() => api.open(files, nope), unknown(`keepFiles, stage, ${READ}`)],
    [() => api.validateDocument("manifest", "{}", nope), unknown(ALL)],
    [() => api.diff(files, files, nope), unknown(`contract, ${READ}`)],
    [() => api.inspect(files, nope), unknown(`tier, contract, ${READ}`)],
    [() => api.pack(files, nope), unknown("gzip")],
    [() => api.init(nope), unknown("cedar, wasm, cedarWasm, preflightWasm")],
    [() => api.effectiveSettings(manifest(), nope), unknown("tier, nonce, tls, contract")],
    [() => api.notFoundResponse(nope), unknown("requestId, accept")],
    [() => disk.validatePath(".", nope), unknown(`${ofBuild}, kind`)],
    [() => disk.openPath(".", nope), unknown(`keepFiles, stage, ${READ}`)],
    [() => disk.readFiles(".", nope), unknown(READ)],
  ]);
});

test("a wrong option is a TypeError, whatever the input", async () => {
  const oversized = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`public/${index}`, ""]));
  for (const [options, message] of [
    [null, "options must be an object, not null"],
    ["free", 'options must be an object, not "free"'],
    [[], "options must be an object, not Array"],
    [{ tier: "gold" }, 'options.tier must be "free" or "paid", not "gold"'],
    [{ deep: "no" }, 'options.deep must be a boolean, not "no"'],
    [{ expectedHash: null }, "options.expectedHash must be a string, not null"],
    [{ timeoutMs: Number.NaN }, "options.timeoutMs must be a number from 0, not NaN"],
    [{ signal: new AbortController() }, "options.signal must be an AbortSignal, not AbortController"],
    [{ onProgress: true }, "options.onProgress must be a function, not true"],
    [{ lock: {} }, "options.lock must be a string or a Uint8Array, not Object"],
    [{ moduleTrees: { a: "dir" } }, 'options.moduleTrees["a"] must be a Map or a plain object, not "dir"'],
    [{ stage: "upload", tier: "free" }, 'the "upload" stage needs options.expectedHash and options.tier'],
    [{ stage: "load" }, 'the "load" stage needs options.expectedHash'],
    [{ stage: "load", expectedHash: "", deep: false }, 'options.deep can be false only at the "check" stage'],
  ]) {
    for (const input of [files, oversized]) {
      for (const call of [api.validate, api.validateSync, api.seal]) await misuse(() => call(input, options), message);
    }
    for (const call of [api.validate, api.unpack]) await misuse(() => call(new Uint8Array(9), options), message);
    await misuse(() => api.validateDocument("manifest", "{", options), message);
    await misuse(() => disk.validatePath(import.meta.dirname, options), message);
  }
  assert.equal(api.validateSync(files, { tier: undefined, signal: undefined }).ok, true);
});

test("the serving objects check their arguments, and say when they are freed", async () => {
  const [router, hosts] = [api.createRouter(manifest()), api.createHostTable(routeTable())];
  const index = api.createPublicIndex(files["public.json"]);
  await misuses([
    [() => router.match("/ping"), "url must be a string, not undefined"],
    [() => router.match("GET", new URL("https://example.com")), "url must be a string, not URL"],
    [() => router.fragment(undefined, {}), "route must be a route of the manifest, not undefined"],
    [() => router.fragment(manifest().routes[1]), "headers must be Headers or an object, not undefined"],
    [() => index.lookup(1, "/"), "method must be a string, not 1"],
    [() => hosts.resolve(null), "host must be a string, not null"],
    [() => hosts.resolve("a", false), "sni must be a string or null, not false"],
  ]);
  for (const object of [router, hosts, index, router]) object.free();
  const uses = [() => router.match("GET", "/"), () => hosts.resolve("a"), () => index.lookup("GET", "/")];
  await misuses(uses.map((use) => [use, "this object has been freed"]));
});

test("a response that cannot be made is a TypeError", () => {
  const respond = (options, code = "RENOX_OOM") => api.errorResponse(code, { requestId, ...options });
  const FAILURE = "failure must be { error: code }, { collateral: code } or { noRoute: { method, accept } }";
  return misuses([
    [() => api.errorResponse("RENOX_OOM"), "options.requestId must be a string, not undefined"],
    [() => respond({}, "RENOX_NOPE"), 'code "RENOX_NOPE" is not in the error catalogue'],
    [() => respond({ requestId: "" }), "requestId is required and cannot be empty"],
    [() => respond({ status: 200 }), "status must be 503 for RENOX_OOM, not 200"],
    [() => respond({ status: 70_000 }), "options.status must be a whole number from 100 to 599, not 70000"],
    [() => respond({ retryAfter: 1.5 }), "options.retryAfter must be a whole number from 0 to 4294967295, not 1.5"],
    [
      () => respond({ wwwAuthenticate: "a\r\nb: c" }, "RENOX_UNAUTHENTICATED"),
      "wwwAuthenticate must be one line of printable ASCII, and not blank",
    ],
    [
      () => respond({ details: [{ reason: "a", path: 1 }] }),
      "options.details must be an array of { reason, rule?, path?, field? } in strings, not Array",
    ],
    [
      () => api.rejectionResponse(api.validateSync(files), { requestId }),
      "report has no error code, so there is no rejection to answer with",
    ],
    [() => api.errorPage("{}", {}, { requestId }), 'manifest must be a parsed manifest, not "{}"'],
    [() => api.errorPage({}, {}, { requestId }), `${FAILURE}, not Object`],
    [() => api.errorPage({}, { noRoute: {} }, { requestId }), `${FAILURE}, not Object`],
    [() => api.errorPage({}, { error: "RENOX_NOPE" }, { requestId }), `${FAILURE}, not Object`],
  ]);
});

test("a call without a report to return throws a RejectedError that holds one", async () => {
  const invalid = edited((manifest) => manifest.routes.push(manifest.routes[0]));
  for (const work of [
    () => api.seal(invalid),
    () => api.inspect(invalid),
    () => api.diff(invalid, files),
    () => api.diff(files, invalid),
    () => api.unpack(api.pack(invalid), { deep: false }),
    () => api.createRouter(invalid["manifest.json"]),
    () => api.effectiveSettings(invalid["manifest.json"]),
  ]) {
    assert.deepEqual(await rejection(work), ["V8 route-conflict routes[2].path"]);
  }
  for (const call of [api.open, api.listing, api.cedarSchema, api.inspect, api.unpack]) {
    assert.deepEqual(await rejection(() => call(Buffer.from("hello"))), ["T1 not-a-tarball tarball"]);
  }
  assert.deepEqual(await rejection(() => api.createPublicIndex("[]")), ["V12 wrong-type public.json"]);
  const { name, message, report } = await thrownBy(() => api.seal({ ...invalid, notes: "" }));
  assert.deepEqual([name, message], ["RejectedError", `V1: ${report.violations[0].reason} (and 1 more)`]);
});
