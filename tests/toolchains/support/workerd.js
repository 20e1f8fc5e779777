// A bundled Worker in a local workerd.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { pack } from "@renox/artifact";
import { badPolicy } from "../consumer/artifacts.js";
import { IN_WORKER, VERDICTS } from "./expected.js";
import { tool, writeFiles } from "./project.js";

/** For esbuild: a Worker's conditions, and each imported wasm file as a module of its own. */
export const FOR_WORKER = {
  bundle: true,
  format: "esm",
  conditions: ["workerd", "worker", "browser"],
  loader: { ".wasm": "copy" },
};

/** `folder` holds the bundle of consumer/worker.js, and each wasm file that it imports. */
export async function assertWorkerWorks(t, folder) {
  const wasm = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  const modules = wasm.map((name) => `(name = "${name}", wasm = embed "${name}")`);
  writeFiles(folder, {
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (
          modules = [(name = "worker.js", esModule = embed "worker.js"), ${modules.join(", ")}],
          compatibilityDate = "2025-01-01",
        ))],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );`,
  });
  const stdio = ["ignore", "ignore", "inherit", "pipe"];
  const workerd = spawn(tool("workerd"), ["serve", "config.capnp", "--control-fd=3"], { cwd: folder, stdio });
  t.after(() => workerd.kill("SIGKILL"));
  const [message] = await Promise.race([once(createInterface(workerd.stdio[3]), "line"), once(workerd, "exit")]);
  assert.equal(typeof message, "string", "workerd ended before it listened");
  const url = `http://127.0.0.1:${JSON.parse(message).port}`;

  assert.deepEqual(await (await fetch(url)).json(), IN_WORKER);
  const upload = await fetch(url, { method: "POST", body: pack(badPolicy, { gzip: true }) });
  assert.deepEqual(await upload.json(), VERDICTS.badPolicy);
}
