// `npm run test:toolchains`: the toolchains that are too large to install and run with every `npm test`.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pack } from "@renox/artifact";
import { build } from "esbuild";
import { launchChromium } from "../../js/support/chromium.js";
import { badPolicy } from "../consumer/artifacts.js";
import { IN_PAGE, ON_SERVER, PREFLIGHTS, VERDICTS } from "../support/expected.js";
import {
  copyConsumer,
  createProject,
  env,
  newFolder,
  packTarball,
  run,
  runJson,
  writeFiles,
} from "../support/project.js";
import { visit } from "../support/web.js";
import { assertWorkerWorks } from "../support/workerd.js";

const TOOLS = {
  deno: "2.9.6",
  "happy-dom": "21.0.4",
  jest: "30.5.2",
  "jest-environment-jsdom": "30.5.2",
  jsdom: "29.1.1",
  next: "16.5.3",
  pnpm: "12.30.1",
  react: "19.3.1",
  "react-dom": "19.3.1",
  vitest: "4.1.12",
  wrangler: "4.86.0",
};

// No tool reports on its use, looks for an update, or keeps anything outside the scratch folder.
Object.assign(env, {
  DENO_NO_UPDATE_CHECK: "1",
  NEXT_IGNORE_INCORRECT_LOCKFILE: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  pnpm_config_update_notifier: "false",
  // The banner is what looks for an update.
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_SEND_METRICS: "false",
  ...Object.fromEntries(["CACHE", "CONFIG", "DATA", "STATE"].map((kind) => [`XDG_${kind}_HOME`, newFolder()])),
});

const { tarball } = await packTarball();
const project = await createProject(tarball);
cpSync(join(import.meta.dirname, "consumer"), project, { recursive: true });
// The one step that needs the registry, and so the user's own npm settings.
const wanted = Object.entries(TOOLS).map(([name, version]) => `${name}@${version}`);
const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"];
execFileSync("npm", ["install", ...quietly, ...wanted], { cwd: project, stdio: "inherit" });
const tool = (name) => join(project, "node_modules/.bin", name);

async function startNext(t) {
  const args = ["start", "--hostname", "127.0.0.1", "--port", "0"];
  const server = spawn(tool("next"), args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill("SIGKILL"));
  for await (const line of createInterface(server.stdout)) {
    const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (origin) return origin;
  }
  assert.fail("Next.js ended before it listened");
}

for (const bundler of ["webpack", "turbopack"]) {
  test(`Next.js with ${bundler}: a route handler and a client component`, async (t) => {
    rmSync(join(project, ".next"), { recursive: true, force: true });
    assert.doesNotMatch(await run(project, tool("next"), "build", `--${bundler}`), /warning/i);
    const origin = await startNext(t);
    const expected = { validate: VERDICTS, preflight: PREFLIGHTS, pool: PREFLIGHTS };
    assert.deepEqual(await (await fetch(`${origin}/api`)).json(), expected);
    const upload = await fetch(`${origin}/api`, { method: "POST", body: pack(badPolicy, { gzip: true }) });
    assert.deepEqual(await upload.json(), VERDICTS.badPolicy);

    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await visit(t, browser, origin);
    await page.waitForFunction(() => "useDashboard" in globalThis);
    assert.deepEqual(await page.evaluate(() => useDashboard()), IN_PAGE);
  });
}

const IN_DOM = { hasDocument: true, validateSync: VERDICTS, blob: VERDICTS, folder: VERDICTS, preflight: PREFLIGHTS };
writeFiles(project, { "expected.json": JSON.stringify(IN_DOM) });

test("Jest with jsdom", async () => {
  // The test's own helpers are ES modules, which Jest cannot require.
  await build({
    absWorkingDir: project,
    entryPoints: ["verdicts.js"],
    bundle: true,
    format: "cjs",
    outfile: "verdicts.cjs",
  });
  await run(project, tool("jest"), "--env=jsdom", "--testMatch", "**/by-require.spec.cjs");
});

for (const environment of ["jsdom", "happy-dom"]) {
  test(`Vitest with ${environment}`, () =>
    run(project, tool("vitest"), "run", "--environment", environment, "by-import.spec.js"));
}

test("Deno", async () => {
  assert.deepEqual(await runJson(project, tool("deno"), "run", "--allow-read", "server.js", project), ON_SERVER);
});

test("pnpm, which installs by link", async () => {
  const linked = copyConsumer();
  await run(linked, tool("pnpm"), "add", "--offline", tarball);
  for (const script of ["server.js", "server.cjs"])
    assert.deepEqual(await runJson(linked, process.execPath, script, linked), ON_SERVER);
  assert.equal(await run(linked, tool("pnpm"), "exec", "renox-artifact", "hash", "valid"), `${VERDICTS.valid.hash}\n`);
});

test("Wrangler's dry run makes a Worker that runs", async (t) => {
  const out = newFolder();
  const settings = ["--name", "uploads", "--compatibility-date", "2025-01-01", "--outdir", out];
  await run(project, tool("wrangler"), "deploy", "worker.js", "--dry-run", ...settings);
  await assertWorkerWorks(t, out);
});
