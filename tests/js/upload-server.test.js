import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pack } from "@renox/artifact";
import { contents, ROOT, scratch } from "./support/disk.js";
import { test } from "./support/expect.js";
import { hashOf, POLICY } from "./support/fixture.js";
import { running } from "./support/running.js";

const folderOf = scratch();

function storedIn(folder) {
  const { "paths.txt": paths, ...numbered } = contents(folder);
  return Object.fromEntries(
    String(Buffer.from(paths))
      .split("\n")
      .map((path, index) => [path, numbered[index]]),
  );
}

/** Runs `use` against the example, which must log no error. */
async function withEndpoint(use) {
  const store = folderOf();
  const server = spawn(join(ROOT, "node_modules/.bin/bun"), ["docs/examples/upload-server.ts"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0", STORE: store, NO_COLOR: "1" },
  });
  const logged = text(server.stderr);
  try {
    const [greeting] = await once(server.stdout, "data");
    const [origin] = String(greeting).match(/http:\/\/127\.0\.0\.1:\d+/);
    const upload = async (
      files,
      { app = "library", hash = hashOf(files), body = pack(files, { gzip: true }) } = {},
    ) => {
      const headers = { "x-renox-artifact-hash": hash, connection: "close" };
      const response = await fetch(`${origin}/apps/${app}/deployments`, { method: "POST", headers, body });
      const answer = await response.json();
      const rules = answer.error?.details?.map(({ rule }) => rule) ?? [];
      return [response.status, answer.hash ?? answer.error.code, ...rules].join(" ");
    };
    await use({ origin, store, upload });
  } finally {
    server.kill();
  }
  assert.equal(await logged, "");
}

test("the example endpoint answers uploads as the control plane would, and stores those that it accepts", () =>
  withEndpoint(async ({ store, upload }) => {
    const [files, rejected] = [running(), "422 RENOX_DEPLOY_REJECTED"];
    assert.deepEqual(await Promise.all([upload(files), upload(files)]), Array(2).fill(`201 ${hashOf(files)}`));
    assert.equal(await upload(files, { hash: "" }), `${rejected} V2`);
    assert.equal(await upload(files, { app: "shop" }), `${rejected} V3`);
    assert.equal(await upload(files, { body: "hello" }), `${rejected} T1`);
    assert.equal(
      await upload(running({}, (manifest) => Object.assign(manifest.limits, { cpu_ms: 200 }))),
      `${rejected} V10`,
    );
    assert.equal(await upload(running({ "public/.env": "" })), `${rejected} H1`);
    assert.equal(
      await upload(running({ [POLICY]: "permit (principal, action, resource) when { principal.agee };" })),
      "422 RENOX_POLICY_INVALID V24",
    );
    assert.equal(await upload(files, { app: "a/b" }), "404 RENOX_NOT_FOUND");
    const body = Buffer.concat([pack(files)], (100 << 20) + 1);
    assert.equal(await upload(files, { body }), "413 RENOX_BODY_TOO_LARGE");
    assert.deepEqual([readdirSync(store), storedIn(join(store, hashOf(files)))], [[hashOf(files)], files]);
  }));

test("the example endpoint stores a name that no disk takes, and makes no folder for the sender", () =>
  withEndpoint(async ({ store, upload }) => {
    const files = running({ [`code/a/b/${"c".repeat(400)}.js`]: "" });
    assert.equal(await upload(files), `201 ${hashOf(files)}`);
    assert.deepEqual(storedIn(join(store, hashOf(files))), files);
    assert.equal(readdirSync(join(store, hashOf(files)), { recursive: true }).length, Object.keys(files).length + 1);
  }));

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
    assert.equal(answer, `201 ${hashOf(running())}`);
  }));
