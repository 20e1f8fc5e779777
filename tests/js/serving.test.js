import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as api from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { ROOT, scratch, write } from "./support/disk.js";
import { rejection, test } from "./support/expect.js";
import { artifact, edited, json, manifest, routeTable, withModule, withPolicy } from "./support/fixture.js";

const folderOf = scratch();
const requestId = "r1";
const HOSTS = ["Books.example.com.:443", "old.example.com", "late.example.com"];

function project(files) {
  const folder = folderOf(files);
  mkdirSync(join(folder, "node_modules/@renox"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/@renox/artifact"));
  return folder;
}

test("the router decides alike from a value, text or bytes", () => {
  const [ping, page] = manifest().routes;
  for (const form of [manifest(), `\ufeff${json(manifest())}`, new TextEncoder().encode(json(manifest())).buffer]) {
    const { match, fragment } = api.createRouter(form);
    const requests = ["HEAD /ping", "POST /books/%C3%A9?/borrow", "GET /books/7/?a", "PUT /ping", "GET /mcp", "GET /"];
    assert.deepEqual(
      requests.map((request) => match(...request.split(" "))),
      [
        { status: 200, route: ping, params: {} },
        { status: 200, route: page, params: { id: "é" }, action: "borrow" },
        { status: 308, location: "/books/7?a" },
        { status: 405, allow: ["GET", "HEAD"] },
        { status: 200, reserved: "mcp" },
        { status: 404 },
      ],
    );
    const headers = { "HX-Request": "true", "hx-target": "copies" };
    const fragments = [fragment(page, headers), fragment(page, new Headers(headers)), fragment(page, {})];
    assert.deepEqual(fragments, ["copies", "copies", null]);
  }
});

test("a host table of 100,000 entries resolves hosts, and an invalid one is refused whole", async () => {
  const table = routeTable();
  const [entry] = table.entries;
  for (let index = 4; index < 100_000; index++) table.entries.push({ ...entry, hostname: `h${index}.example.com` });
  const { resolve } = api.createHostTable(table);
  assert.deepEqual(
    [...HOSTS.map((host) => resolve(host)), resolve("h99999.example.com", "maps.example.com")],
    [
      { status: 200, entry },
      { status: 404 },
      { status: 503, code: "RENOX_TENANT_SUSPENDED", displayName: "Café <b>遅</b>" },
      { status: 421, code: "RENOX_HOST_MISMATCH" },
    ],
  );
  const invalid = { version: 0, entries: [{ ...entry, note: "" }] };
  assert.deepEqual(await rejection(() => api.createHostTable(invalid)), ["V13 unknown-key entries[0].note"]);
});

test("settings follow the tier, the nonce and TLS", () => {
  const given = { ...manifest(), limits: { cpu_ms: 200 } };
  const facts = ({ limits, responseHeaders: { "Content-Security-Policy": policy } }) => [
    limits.cpu_ms,
    policy.match(/'nonce-(.*?)'/)[1],
    policy.includes("upgrade-insecure-requests"),
  ];
  assert.deepEqual(facts(api.effectiveSettings(given)), [200, "{nonce}", true]);
  assert.deepEqual(facts(api.effectiveSettings(given, { tier: "free", nonce: "YQ", tls: false })), [50, "YQ", false]);
});

test("each of the 70 codes has a response, and one that is only thrown is internal", async () => {
  assert.deepEqual([api.errorCodes().length, api.errorInfo("constructor")], [70, undefined]);
  for (const code of api.errorCodes()) {
    const info = api.errorInfo(api.errorInfo(code).status === null ? "RENOX_INTERNAL" : code);
    const response = api.errorResponse(code, { requestId });
    const { error } = await response.json();
    assert.deepEqual(
      [response.status, error.message, (error.data ?? error).code],
      [info.status, info.message, info.code],
    );
    assert.deepEqual(
      ["cache-control", "x-renox-request-id"].map((name) => response.headers.get(name)),
      ["no-store", "r1"],
    );
  }
});

test("responses take the form that the request asks for", async () => {
  const suspended = { requestId, accept: "text/html", displayName: "<b>é" };
  assert.match(await api.errorResponse("RENOX_TENANT_SUSPENDED", suspended).text(), /<bdi>&lt;b&gt;é<\/bdi>/);
  const { jsonrpc, id } = await api.errorResponse("RENOX_OOM", { requestId, jsonRpcId: 7, accept: null }).json();
  assert.deepEqual([jsonrpc, id, api.notFoundResponse({ requestId }).status], ["2.0", 7, 404]);
  assert.equal(api.errorResponse("RENOX_RATE_LIMITED", { requestId, retryAfter: 9 }).headers.get("retry-after"), "9");
  const failures = [
    { error: "RENOX_OOM" },
    { collateral: "RENOX_OOM" },
    { noRoute: { method: "GET", accept: "text/html" } },
  ];
  const pages = failures.map((failure) => api.errorPage(manifest(), failure, { requestId }));
  assert.deepEqual(
    pages.map(({ template, fallback }) => `${template} ${fallback.status}`),
    ["pages/_error 503", "null 503", "pages/_error 404"],
  );
});

test("the JavaScript examples of the docs run", () => {
  const given = {
    manifest: manifest(),
    request: { headers: {} },
    publicJson: artifact()["public.json"],
    routeTableJson: routeTable(),
    ...{ sni: null, nonce: "YQ", html: "", requestId, report: api.validateSync({}) },
    ...{ active: artifact(), next: edited((manifest) => manifest.permissions.secrets.push("KEY")) },
  };
  const prelude = `import * as api from "@renox/artifact"; Object.assign(globalThis, api, ${JSON.stringify(given)});`;
  const pages = ["serving", "diff", "responses"].map((name) => readFileSync(join(ROOT, `docs/${name}.md`), "utf8"));
  const examples = pages.join("").match(/(?<=```js\n).*?(?=```)/gs);
  const cwd = project(Object.fromEntries(examples.map((code, index) => [`${index}.mjs`, prelude + code])));
  write(cwd, { "all.mjs": examples.map((_, index) => `await import("./${index}.mjs");`).join("") });
  assert.match(execFileSync(process.execPath, ["all.mjs"], { cwd, encoding: "utf8" }), /^flagged .*KEY/);
});

test("real results satisfy the declared types, with no key to spare", async () => {
  const examples = join(ROOT, "docs/contracts/examples");
  const inputs = [artifact(), withModule().files, withPolicy()];
  const router = api.createRouter(manifest());
  const { fallback: _, ...page } = api.errorPage(manifest(), { error: "RENOX_OOM" }, { requestId });
  const refused = [withPolicy("resource.dayz"), edited((manifest) => Object.assign(manifest, { routes: 1 }))];
  const results = {
    "api.Report": [...[...inputs, ...refused].map((files) => api.validateSync(files)), await validatePath(examples)],
    "api.Summary": await Promise.all(inputs.map((files) => api.inspect(files))),
    "api.Diff": [await api.diff(inputs[1], inputs[2]), await api.diff(inputs[2], inputs[1])],
    "api.Decision": ["/books/7", "/books/7/", "/mcp", "/"].flatMap((url) =>
      ["GET", "POST", "PUT"].map((method) => router.match(method, url)),
    ),
    "api.Resolution": HOSTS.map((host) => api.createHostTable(routeTable()).resolve(host)),
    "api.ServedFile": [api.createPublicIndex(artifact()["public.json"]).lookup("GET", "/hours.txt")],
    "api.ErrorInfo": api.errorCodes().map((code) => api.errorInfo(code)),
    "api.RuleExplanation": api.ruleNames().map((rule) => api.explain(rule)),
    'Omit<api.ErrorPage, "fallback">': [page],
  };
  const lines = Object.entries(results).map(([type, values]) => `(${json(values)}) satisfies ${type}[];`);
  const cwd = project({ "results.mts": ['import type * as api from "@renox/artifact";', ...lines].join("\n") });
  const flags = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--module", "nodenext", "results.mts"];
  assert.equal(execFileSync(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd, encoding: "utf8" }), "");
});
