// A user's project outside the checkout, with the package installed as a user would install it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { badPolicy, valid } from "../consumer/artifacts.js";

export const root = join(import.meta.dirname, "../../..");

export const tool = (name) => join(root, "node_modules/.bin", name);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "renox-toolchains-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

// An outer `npm test`, git hook or test runner must not steer the programs that run here.
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_|NODE_)/i.test(name));
export const env = {
  ...Object.fromEntries(inherited),
  NO_COLOR: "1",
  GIT_CONFIG_GLOBAL: join(scratch, "gitconfig"),
  npm_config_userconfig: join(scratch, "npmrc"),
  npm_config_cache: join(scratch, "npm-cache"),
  npm_config_offline: "true",
  npm_config_ignore_scripts: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

export function attempt(cwd, program, ...args) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env, maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

/** What a program prints. It must succeed. */
export async function run(cwd, program, ...args) {
  const { status, stdout, stderr } = await attempt(cwd, program, ...args);
  assert.equal(status, 0, `${program} ${args.join(" ")} ended with ${status}\n${stdout}${stderr}`);
  return stdout;
}

export const runJson = async (...command) => JSON.parse(await run(...command));

/** The tarball of `npm pack`, and the paths in it. */
export async function packTarball() {
  const folder = newFolder();
  const [{ filename, files }] = await runJson(root, "npm", "pack", "--json", "--pack-destination", folder);
  return { tarball: join(folder, filename), paths: files.map(({ path }) => path).sort() };
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A project with the files of consumer/, and the artifacts as folders. */
export function copyConsumer() {
  const project = newFolder();
  cpSync(join(import.meta.dirname, "../consumer"), project, { recursive: true });
  writeFiles(project, { "package.json": '{ "private": true, "type": "module" }\n' });
  writeFiles(join(project, "valid"), valid);
  writeFiles(join(project, "bad-policy"), badPolicy);
  writeFiles(join(project, "linked"), valid);
  symlinkSync("books.js", join(project, "linked/code/link.js"));
  return project;
}

/** The same with the package, from a tarball or a git URL. */
export async function createProject(source) {
  const project = copyConsumer();
  await run(project, "npm", "install", source ?? (await packTarball()).tarball);
  return project;
}
