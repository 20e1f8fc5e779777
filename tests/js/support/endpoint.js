// The example endpoint, in a process and with a store of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { contentHash, pack } from "@renox/artifact";
import { ROOT } from "./disk.js";

/** `post` uploads files as a client would. `stop` fails unless the endpoint's log matches `log`. */
export async function startEndpoint(defaultApp) {
  const store = mkdtempSync(join(tmpdir(), "renox-store-"));
  const server = spawn(join(ROOT, "node_modules/.bin/bun"), ["docs/examples/upload-server.ts"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0", STORE: store, NO_COLOR: "1" },
  });
  const logged = text(server.stderr);
  const [greeting] = await Promise.race([once(server.stdout, "data"), logged.then((log) => [log])]);
  const [origin] = String(greeting).match(/http:\/\/127\.0\.0\.1:\d+/) ?? assert.fail(greeting);
  return {
    origin,
    store,
    post(files, { app = defaultApp, over, allow = [], hash = contentHash(files), body } = {}) {
      const query = new URLSearchParams(allow.map((entry) => ["allow", entry]));
      const headers = { "x-renox-artifact-hash": hash, connection: "close" };
      if (over) headers["x-renox-active-hash"] = contentHash(over);
      body ??= pack(files, { gzip: true });
      return fetch(`${origin}/apps/${app}/deployments?${query}`, { method: "POST", headers, body });
    },
    async stop(log = /^$/) {
      server.kill();
      assert.match(await logged, log);
      rmSync(store, { recursive: true });
    },
  };
}
