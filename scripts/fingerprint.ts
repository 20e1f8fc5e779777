// Ties pkg/ to its sources, so that a stale or hand-edited pkg/ is noticed without a build.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.ts";

const RECORD = "pkg/fingerprint.json";
const SOURCES = [
  ".cargo",
  "Cargo.toml",
  "Cargo.lock",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "src",
  "crates",
  "js",
  "schemas",
  "scripts",
];
const NOT_BUILT_FROM = /\/tests(\.rs$|\/)|^scripts\/(test|lint|with-bun|seal-|write-)|\/\.|^pkg\/fingerprint/;

/** Of the files at or under `paths` that a build reads, and of any further `text`. */
export function hashOf(paths: string[], text = ""): string {
  const isFolder = (path: string) => statSync(join(root, path)).isDirectory();
  const inside = (folder: string) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    );
  const files = paths
    .flatMap((path) => (isFolder(path) ? inside(path) : path))
    .filter((path) => !isFolder(path) && !NOT_BUILT_FROM.test(path));
  const hash = createHash("sha256").update(text);
  for (const file of files.sort())
    hash.update(
      `${createHash("sha256")
        .update(readFileSync(join(root, file)))
        .digest("hex")}  ${file}\n`,
    );
  return hash.digest("hex");
}

const fingerprint = () => `${JSON.stringify({ sources: hashOf(SOURCES), outputs: hashOf(["pkg"]) }, null, 2)}\n`;

export function recordFingerprint(): void {
  writeFileSync(join(root, RECORD), fingerprint());
}

export function assertFresh(): void {
  if (readFileSync(join(root, RECORD), "utf8") !== fingerprint())
    throw new Error("pkg/ is stale: run `npm run build:pkg`");
  console.log("pkg/ is fresh");
}

if (import.meta.main) assertFresh();
