// Runs the commands of the job in docs/ci.md, as GitHub's runner would for a pull request.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { parse } from "yaml";
import { SQL } from "../js/support/fixture.js";
import { build } from "../js/support/running.js";
import { attempt, newFolder, packTarball, root, run, writeFiles } from "./support/project.js";

const [, workflow] = readFileSync(join(root, "docs/ci.md"), "utf8").match(/^```yaml\n(.*?)^```/ms);
const [{ defaults, steps }] = Object.values(parse(workflow).jobs);
const APP = defaults.run["working-directory"];
const origin = newFolder();

before(async () => {
  const app = join(origin, APP);
  writeFiles(join(app, "src"), build());
  writeFiles(app, { "package.json": '{ "scripts": { "build": "cp -R src build" } }', ".gitignore": "node_modules" });
  await run(app, "cp", (await packTarball()).tarball, "renox-artifact.tgz");
  await run(app, "npm", "install", "--save-dev", "./renox-artifact.tgz");
  await run(origin, "git", "init", "--initial-branch", "main");
  await run(origin, "git", "add", ".");
  await run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message", "Base");
});

/** The step that failed, each annotation's level and file, and the summary. */
async function review(files) {
  const [workspace, temp] = [newFolder(), newFolder()];
  await run(workspace, "git", "clone", origin, ".");
  writeFiles(join(workspace, APP, "src"), files);
  const summaryFile = join(temp, "summary.md");
  const env = Object.entries({ GITHUB_BASE_REF: "main", GITHUB_STEP_SUMMARY: summaryFile, RUNNER_TEMP: temp });
  const bash = [...env.map((pair) => pair.join("=")), "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c"];
  let [failed, log] = [undefined, ""];
  for (const step of steps.filter((step) => step.run)) {
    const { status, stdout } = await attempt(join(workspace, APP), "env", ...bash, step.run);
    log += stdout;
    if (status === 0) continue;
    failed = `${step.name}: ${status}`;
    break;
  }
  const annotations = Array.from(log.matchAll(/^::(\w+) file=([^,]+)/gm), ([, level, file]) => [level, file]);
  for (const [, file] of annotations) assert.ok(existsSync(join(workspace, file)), file);
  return { failed, annotations, summary: existsSync(summaryFile) ? readFileSync(summaryFile, "utf8") : undefined };
}

test("a flagged change is annotated and in the summary, and the job passes", async () => {
  const { summary, ...rest } = await review(build({}, ({ permissions }) => permissions.network.push("a.example.com")));
  assert.deepEqual(rest, { failed: undefined, annotations: [["warning", `${APP}/build/manifest.json`]] });
  assert.match(summary, /^### `library`: no blocking change.*#### Flagged for review\n\n- `[^\n]*a\.example\.com/s);
});

test("an edit of an applied migration fails the job at preflight", async () => {
  assert.deepEqual(await review({ [SQL]: "create table app__loans (id text primary key);" }), {
    failed: "Preflight: 1",
    annotations: [["error", `${APP}/build/${SQL}`]],
    summary: undefined,
  });
});

test("a violation fails the job at its file", async () => {
  assert.deepEqual(await review({ "code/ping.js": "export const POST = 1;" }), {
    failed: "Preflight: 1",
    annotations: [["error", `${APP}/build/code/ping.js`]],
    summary: undefined,
  });
});
