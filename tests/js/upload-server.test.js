import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pack } from "@renox/artifact";
import { ROOT } from "./support/disk.js";
import { test } from "./support/expect.js";
import { artifact, edited, hashOf, withPolicy } from "./support/fixture.js";

test("the example endpoint answers uploads as the control plane would", async () => {
  const server = spawn(join(ROOT, "node_modules/.bin/bun"), ["docs/examples/upload-server.ts"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0", NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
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
    const [files, rejected] = [artifact(), "422 RENOX_DEPLOY_REJECTED"];
    assert.equal(await upload(files), `201 ${hashOf(files)}`);
    assert.equal(await upload(files, { hash: "" }), `${rejected} V2`);
    assert.equal(await upload(files, { app: "shop" }), `${rejected} V3`);
    assert.equal(await upload(files, { body: "hello" }), `${rejected} T1`);
    assert.equal(
      await upload(edited((manifest) => Object.assign(manifest.limits, { cpu_ms: 200 }))),
      `${rejected} V10`,
    );
    assert.equal(await upload(artifact({ "public/.env": "" })), `${rejected} H1`);
    assert.equal(await upload(withPolicy("resource.dayz")), "422 RENOX_POLICY_INVALID V24");
    assert.equal(await upload(files, { app: "a/b" }), "404 RENOX_NOT_FOUND");
    const body = Buffer.concat([pack(files)], (100 << 20) + 1);
    assert.equal(await upload(files, { body }), "413 RENOX_BODY_TOO_LARGE");
  } finally {
    server.kill();
  }
});
