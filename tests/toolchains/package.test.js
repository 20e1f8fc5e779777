// What is published: its files, its types, and its command from a tarball and from git.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { publint } from "publint";
import { ON_SERVER, VERDICTS } from "./support/expected.js";
import {
  attempt,
  createProject,
  newFolder,
  packTarball,
  root,
  run,
  runJson,
  tool,
  writeFiles,
} from "./support/project.js";
import { listen } from "./support/web.js";

const { tarball, paths } = await packTarball();
const project = await createProject(tarball);
const installed = (path) => readFileSync(join(project, "node_modules/@renox/artifact", path), "latin1");

const inFolder = (folder, ...names) => names.map((name) => `${folder}/${name}`);

const USERS_PAGES = [
  ...["guide", "preflight", "cli", "diff", "ci", "preflight-rules", "rules", "contracts", "limits"],
  ...["api", "runtimes", "rust", "server", "preview", "serving", "responses", "errors"],
];

test("the tarball holds only what users need", () => {
  const isDeclaration = (path) => /^pkg\/(types|cjs)\/.*\.d\.ts$/.test(path);
  const isExample = (path) => path.startsWith("docs/examples/");
  const isChunk = (path) => /^pkg\/(bun|node)\/shared-\w+\.js$/.test(path);
  const expected = [
    ...["CHANGELOG.md", "LICENSE", "README.md", "package.json", "docs/preview.png"],
    ...USERS_PAGES.map((name) => `docs/${name}.md`),
    ...inFolder("pkg", "THIRD-PARTY-NOTICES.txt", "cedar.wasm", "engine.wasm", "preflight.wasm", "cli/main.cjs"),
    ...["pkg/browser", "pkg/workerd"].flatMap((folder) => inFolder(folder, "core.js", "index.js", "preflight.js")),
    ...["pkg/bun", "pkg/node", "pkg/cjs"].flatMap((folder) =>
      inFolder(folder, "index.js", "node.js", "pool.js", "preflight.js"),
    ),
    ...inFolder("pkg/cjs", "core.js", "package.json", "preview/index.js"),
    ...inFolder(
      "pkg/preview",
      "artifact.json",
      "icon.svg",
      "index.html",
      "index.js",
      "page.css",
      "page.js",
      "worker.js",
    ),
    ...inFolder("pkg/preview/samples", "active.json", "broken.json", "failing.json", "renaming.json", "valid.json"),
    ...["manifest", "manifest-1.13", "migrations-checksums", "public-manifest", "route-table"].map(
      (name) => `schemas/${name}.schema.json`,
    ),
  ];
  assert.deepEqual(
    paths.filter((path) => ![isDeclaration, isExample, isChunk].some((is) => is(path))),
    expected.sort(),
  );
});

test("every link of the README and the manual leads to a file of the package, and to a heading of it", () => {
  const prose = (page) => installed(page).replaceAll(/^```.*?^```/gms, "");
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const anchors = (page) => Array.from(prose(page).matchAll(/^#+ (.+)$/gm), ([, heading]) => anchorOf(heading));
  const links = paths
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) => {
      const found = prose(page)
        .replaceAll(/`[^`\n]*`/g, "")
        .matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g);
      return Array.from(found, ([, to, anchor]) => ({ page, to: to ? join(page, "..", to, ".") : page, anchor }));
    });
  const exists = (to) => paths.some((path) => path === to || path.startsWith(`${to}/`));
  assert.ok(links.some(({ page }) => page === "README.md"));
  assert.deepEqual(
    links.filter(({ to, anchor }) => !exists(to) || (anchor && !anchors(to).includes(anchor))),
    [],
  );
});

test("no file names a folder of the build machine", () => {
  const namesFolder = (text) => text.includes(root) || /\.cargo\/registry|\.rustup\//.test(text);
  assert.deepEqual(
    paths.filter((path) => namesFolder(installed(path))),
    [],
  );
});

test("the notices list every crate whose source the wasm files name", () => {
  for (const file of ["engine.wasm", "cedar.wasm", "preflight.wasm"]) {
    const sources = installed(`pkg/${file}`).matchAll(/crates\/([\w-]+?)-(\d+\.\d+\.\d+[^/]*)\/src\//g);
    const named = new Set(Array.from(sources, ([, name, version]) => `${name} v${version}`));
    const entries = installed("pkg/THIRD-PARTY-NOTICES.txt").matchAll(/^(\S+ v\S+), in (.+)$/gm);
    const listed = new Set(Array.from(entries, ([, crate, files]) => files.includes(file) && crate));
    assert.notEqual(named.size, 0);
    assert.deepEqual(
      [...named].filter((crate) => !listed.has(crate)),
      [],
    );
  }
});

test("publint finds nothing", async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer }, strict: true });
  assert.deepEqual(messages, []);
});

test("Are the Types Wrong finds nothing", async () => {
  // Through a file, because the command exits before a pipe has taken all of its output.
  const command = `"$0" "$1" --format json --no-definitely-typed > attw.json`;
  const { status } = await attempt(project, "sh", "-c", command, tool("attw"), tarball);
  const { analysis } = JSON.parse(readFileSync(join(project, "attw.json"), "utf8"));
  assert.deepEqual(analysis.problems, []);
  assert.deepEqual([status, analysis.types], [0, { kind: "included" }]);
});

test("`npm publish --dry-run` passes, and corrects nothing", async (t) => {
  const registry = await listen(t, (_request, response) => response.writeHead(404).end("{}"));
  const { status, stdout, stderr } = await attempt(root, "npm", "publish", "--dry-run", "--registry", registry);
  const { name, version } = JSON.parse(installed("package.json"));
  assert.equal(status, 0, stderr);
  assert.equal(stdout, `+ ${name}@${version}\n`);
  assert.deepEqual(stderr.match(/^npm warn (?!.*requires you to be logged in).*/gm), null);
});

const ON_NODE = {
  module: "nodenext",
  lib: ["es2022"],
  types: ["node"],
  typeRoots: [join(root, "node_modules/@types")],
};
const TYPED_CONSUMERS = {
  "an ES module under nodenext": ["typed.ts", "typed.mts", ON_NODE],
  "CommonJS under nodenext": ["typed.ts", "typed.cts", ON_NODE],
  "CommonJS under node16, which cannot require an ES module": [
    "typed.ts",
    "typed.cts",
    { ...ON_NODE, module: "node16" },
  ],
  "a page under bundler resolution": [
    "typed-page.ts",
    "typed-page.mts",
    { module: "preserve", moduleResolution: "bundler", lib: ["es2022", "dom"], types: [] },
  ],
};

for (const [name, [source, file, options]] of Object.entries(TYPED_CONSUMERS)) {
  test(`strict TypeScript compiles ${name}`, async () => {
    const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, noEmit: true };
    cpSync(join(project, source), join(project, file));
    const compilerOptions = { ...strict, target: "es2022", ...options };
    writeFiles(project, { "tsconfig.json": JSON.stringify({ compilerOptions, files: [file] }) });
    assert.equal(await run(project, tool("tsc")), "");
  });
}

async function assertCommandWorks(project) {
  const command = join(project, "node_modules/.bin/renox-artifact");
  for (const program of [[command], [tool("bun"), command]]) {
    assert.equal(await run(project, ...program, "hash", "valid"), `${VERDICTS.valid.hash}\n`);
    await run(project, ...program, "check", "valid");
    const { status, stdout } = await attempt(project, ...program, "check", "bad-policy");
    assert.equal(status, 1);
    assert.match(stdout, /did you mean `mfa_verified`\?/);
  }
}

test("the command works from the tarball, under Node and Bun", () => assertCommandWorks(project));

/** What a commit of the working tree would hold, whatever the state or the depth of the checkout. */
async function commitWorkingTree() {
  const repository = newFolder();
  await run(repository, "git", "init", "--bare");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args) => run(root, "git", "--git-dir", repository, "--work-tree", root, ...author, ...args);
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "Snapshot");
  return repository;
}

test("the import and the command work from a git URL, under Node and Bun", async () => {
  // npm is offline and its cache has no dev dependency, so this fails too if the package asks for a build.
  const fromGit = await createProject(`git+file://${await commitWorkingTree()}`);
  assert.deepEqual(readdirSync(join(fromGit, "node_modules")), [".bin", ".package-lock.json", "@renox"]);
  for (const program of [process.execPath, tool("bun")]) {
    assert.deepEqual(await runJson(fromGit, program, "server.js", fromGit), ON_SERVER);
  }
  await assertCommandWorks(fromGit);
});
