import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { pack, validate } from "@renox/artifact";
import { validatePath } from "@renox/artifact/node";
import { preflight } from "@renox/artifact/preflight";
import { startEndpoint } from "./support/endpoint.js";
import { test } from "./support/expect.js";
import { hashOf, POLICY } from "./support/fixture.js";
import { ping, running } from "./support/running.js";

const [REJECTED, CONFLICT] = ["422 RENOX_DEPLOY_REJECTED", "409 RENOX_CONFLICT"];
const PAGE = "templates/pages/books/[id].jinja";

const accepted = (files) => `201 ${hashOf(files)}`;
const withNotes = (sql) => running({ "migrations/app/002_notes.sql": `${sql}\n` });

async function withEndpoint(use, log) {
  const endpoint = await startEndpoint("library");
  const upload = async (...given) => {
    const response = await endpoint.post(...given);
    const answer = await response.json();
    const rules = answer.error?.details?.flatMap(({ rule }) => rule ?? []) ?? [];
    return [response.status, answer.hash ?? answer.error.code, ...rules].join(" ");
  };
  const activeHash = async () => {
    const response = await fetch(`${endpoint.origin}/apps/library/deployments/active`);
    return response.status === 404 ? null : (await validate(response)).hash;
  };
  const stored = () => readdirSync(endpoint.store, { recursive: true }).sort();
  try {
    await use({ ...endpoint, upload, activeHash, stored });
  } finally {
    await endpoint.stop(log);
  }
}

test("the example endpoint refuses what the control plane would, and keeps nothing of it", () =>
  withEndpoint(async ({ upload, activeHash, stored }) => {
    const files = running();
    assert.equal(await upload(files, { hash: "" }), `${REJECTED} V2`);
    assert.equal(await upload(files, { app: "shop" }), `${REJECTED} V3`);
    assert.equal(await upload(files, { body: "hello" }), `${REJECTED} T1`);
    assert.equal(await upload(files, { body: "" }), `${REJECTED} T1`);
    assert.equal(
      await upload(running({}, (manifest) => Object.assign(manifest.limits, { cpu_ms: 200 }))),
      `${REJECTED} V10`,
    );
    assert.equal(await upload(running({ "public/.env": "" })), `${REJECTED} H1`);
    assert.equal(
      await upload(running({ [POLICY]: "permit (principal, action, resource) when { principal.agee };" })),
      "422 RENOX_POLICY_INVALID V24",
    );
    for (const app of ["a/b", "a.b"]) assert.equal(await upload(files, { app }), "404 RENOX_NOT_FOUND");
    const body = Buffer.concat([pack(files)], (100 << 20) + 1);
    assert.equal(await upload(files, { body }), "413 RENOX_BODY_TOO_LARGE");
    assert.deepEqual([await activeHash(), stored()], [null, []]);
  }));

test("the example endpoint stores one tarball that the package reads back, and serves it as the active one", () =>
  withEndpoint(async ({ store, upload, activeHash, stored }) => {
    const files = running({ [`code/a/b/${"c".repeat(400)}.js`]: "" });
    const tarball = `library/${hashOf(files)}.tar`;
    assert.equal(await upload(files), accepted(files));
    assert.deepEqual(stored(), ["library", tarball, "library/active"].sort());
    const { ok, hash } = await validatePath(join(store, tarball));
    assert.deepEqual([ok, hash, await activeHash()], [true, hashOf(files), hashOf(files)]);
  }));

test("the example endpoint judges an upload over the active deployment, which it must name", () =>
  withEndpoint(async ({ upload, activeHash, stored }) => {
    const [first, theirs] = [running(), withNotes("create table app__notes (id text);")];
    const mine = withNotes("create table app__memos (id text);");
    assert.equal(await upload(first, { over: theirs }), CONFLICT);
    assert.equal(await upload(first), accepted(first));
    assert.equal(await upload(theirs, { over: first }), accepted(theirs));
    const before = stored();
    for (const over of [undefined, first]) assert.equal(await upload(mine, { over }), CONFLICT);
    assert.equal(await upload(mine, { over: theirs }), `${REJECTED} P8`);
    assert.deepEqual([await activeHash(), stored()], [hashOf(theirs), before]);
    assert.equal(await upload(first, { over: theirs }), accepted(first));
    assert.equal(await activeHash(), hashOf(first));
  }));

test("of uploads that race, the example endpoint activates one", () =>
  withEndpoint(async ({ upload, activeHash, stored }) => {
    const rivals = ["a", "b", "c", "d"].map((name) => withNotes(`create table app__${name} (id text);`));
    const answers = await Promise.all(rivals.map((files) => upload(files)));
    assert.deepEqual(answers.sort(), [`201 ${await activeHash()}`, CONFLICT, CONFLICT, CONFLICT]);
    assert.equal(stored().length, 3);
  }));

test("the example endpoint's answers carry whole findings", () =>
  withEndpoint(async ({ post }) => {
    const faulty = withNotes("\nalter table app__loan add note text;");
    const { violations } = await preflight(faulty, { active: null });
    assert.ok(["id", "line", "help", "when"].every((key) => key in violations[0]));
    assert.deepEqual((await (await post(faulty)).json()).error.details, violations);

    const doubtful = running(ping('const later = () => fetch("https://example.com");'));
    const { warnings } = await preflight(doubtful, { active: null });
    assert.notDeepEqual(warnings, []);
    assert.deepEqual(await (await post(doubtful)).json(), { hash: hashOf(doubtful), warnings });
  }));

test("a tenant may allow a finding that strikes only on a request", () =>
  withEndpoint(async ({ post, upload }) => {
    const files = running({ [PAGE]: `${running()[PAGE]}{{ title | shout }}` });
    for (const allow of [[], ["unknown-test"], ["unknown-filter:code/"], ["unknown-filter:"], ["unknown"]])
      assert.equal(await upload(files, { allow }), `${REJECTED} P3`, allow.join());
    const { warnings } = await (await post(files, { allow: ["unknown-filter:templates/"] })).json();
    assert.deepEqual(warnings, (await preflight(files)).violations);
    assert.equal(await upload(files, { over: files, allow: ["unknown-filter"] }), accepted(files));
  }));

test("a tenant may allow nothing else, whatever stands before it", () =>
  withEndpoint(async ({ post, activeHash }) => {
    const endless =
      "create table app__n as with recursive n(i) as (select 1 union all select i from n) select max(i) from n;";
    // The first page is rendered at activation.
    const withFirstPage = running(
      { [PAGE]: `${running()[PAGE]}{{ 1 | shout }}`, "templates/pages/index.jinja": "{{ 1 | shout }}" },
      (manifest) => {
        manifest.templates["pages/index"] = { kind: "page", fragments: {} };
        manifest.routes.push({ kind: "page", path: "/", template: "pages/index" });
      },
    );
    const pastTheCap = Array.from({ length: 120 }, (_, index) => `{{ 1 | shout${index} }}`).join("\n");
    for (const [files, id, refused] of [
      [withNotes("alter table app__loan add note text;"), "sql-fails", "sql-fails activation"],
      [withNotes(endless), "not-checked", "not-checked upload"],
      [running({ "public/.env": "" }), "env-file", "env-file upload"],
      [withFirstPage, "unknown-filter", "unknown-filter activation"],
      [running({ [PAGE]: running()[PAGE] + pastTheCap }), "unknown-filter", "more-findings request"],
    ]) {
      const { error } = await (await post(files, { allow: [id, "more-findings"] })).json();
      assert.equal(error?.details.map(({ id, when }) => `${id} ${when}`).join(), refused);
    }
    assert.equal(await activeHash(), null);
  }));

test("a finding that an allowed one was hiding refuses the upload", () =>
  withEndpoint(async ({ post, upload }) => {
    // One mistake in two files is one finding.
    const query = 'ctx.db.query("select due from app__loans")';
    const files = running({
      "code/book.js": `export const load = (ctx) => ${query}, actions = { default() {}, borrow() {} };\n`,
      "code/ping.js": `export const GET = (request, ctx) => ${query};\n`,
    });
    const [shown, ...others] = (await preflight(files)).violations;
    assert.deepEqual(others, []);
    const { error } = await (await post(files, { allow: [`${shown.id}:${shown.path}`] })).json();
    assert.deepEqual([shown.path, ...error.details.map(({ path }) => path)].sort(), ["code/book.js", "code/ping.js"]);
    assert.equal(await upload(files, { allow: [shown.id] }), accepted(files));
  }));

test("a store that fails is the server's fault, and the active deployment stays", () =>
  withEndpoint(async ({ store, upload }) => {
    const [first, second] = [running(), withNotes("create table app__notes (id text);")];
    assert.equal(await upload(first), accepted(first));
    mkdirSync(join(store, "library", `${hashOf(second)}.tar.draft`));
    assert.equal(await upload(second, { over: first }), "500 RENOX_INTERNAL");
    writeFileSync(join(store, "library", `${hashOf(first)}.tar`), "damaged");
    assert.equal(await upload(first, { over: first }), "500 RENOX_INTERNAL");
    assert.equal(readFileSync(join(store, "library/active"), "utf8"), hashOf(first));
  }, /the store is damaged/));

test("the example endpoint caps its open uploads, and has room again when their clients leave", () =>
  withEndpoint(async ({ origin, upload }) => {
    const stalled = Array.from({ length: 65 }, () => {
      const request = httpRequest(`${origin}/apps/library/deployments`, { method: "POST", agent: false });
      request.on("error", () => {}).write(pack(running()).subarray(0, 700));
      return request;
    });
    const { statusCode } = await new Promise((resolve) => {
      for (const request of stalled) request.on("response", resolve);
    });
    assert.deepEqual([statusCode, await upload(running())], [503, "503 RENOX_BUSY"]);
    for (const request of stalled) request.destroy();
    let answer;
    do answer = await upload(running());
    while (answer === "503 RENOX_BUSY");
    assert.equal(answer, accepted(running()));
  }));
