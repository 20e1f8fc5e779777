// Brings the example folders up to date after an edit: `bun scripts/seal-examples.ts`.

import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Contract, contentHash, type RouteTable, seal } from "@renox/artifact";
import { readFiles } from "@renox/artifact/node";
import { claimsOf } from "../docs/contracts/checker/claims.ts";
import { artifactIn, findExamples, HELLO, HELLO_TABLE } from "../docs/contracts/checker/layout.ts";

/** A whole hash does not fit in the 63 characters of a host name's label. */
const PREVIEW_HASH_LENGTH = 12;

/** Rewrites the indexes of an artifact, and gives its hash. Throws if the result is not valid. */
async function reseal(folder: string, contract: Contract | undefined): Promise<string> {
  const before = await readFiles(folder);
  const { hash, files } = seal(before, { contract });
  for (const [path, bytes] of files) {
    const old = before.get(path);
    if (!old || Buffer.compare(old, bytes) !== 0) writeFileSync(join(folder, path), bytes);
  }
  // An index goes with the last of its files.
  for (const path of before.keys()) if (!files.has(path)) rmSync(join(folder, path));
  return hash;
}

function routeTo(tablePath: string, hash: string): void {
  const table: RouteTable = JSON.parse(readFileSync(tablePath, "utf8"));
  for (const entry of table.entries) {
    entry.deployment_hash = hash;
    entry.hostname = entry.hostname.replace(/^hello-[0-9a-f]+\./, `hello-${hash.slice(0, PREVIEW_HASH_LENGTH)}.`);
  }
  writeFileSync(tablePath, `${JSON.stringify(table, null, 2)}\n`);
}

for (const example of findExamples(fileURLToPath(new URL("../docs/contracts/examples", import.meta.url)))) {
  if (example.form !== "folder" || claimsOf(example).expect === "V2") continue;
  const artifact = artifactIn(example);
  // A broken example keeps its indexes, which may be what is wrong with it.
  const hash = example.valid
    ? await reseal(artifact.path, claimsOf(example).contract)
    : contentHash(await readFiles(artifact.path));
  if (hash !== artifact.hash) {
    renameSync(artifact.path, join(example.path, hash));
    console.log(`${example.label}/${hash}`);
  }
  if (example.name === HELLO) routeTo(join(example.path, HELLO_TABLE), hash);
}
