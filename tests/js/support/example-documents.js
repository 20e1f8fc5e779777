// The JSON documents of the valid examples, whether they stand alone or inside an artifact.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const EXAMPLES = fileURLToPath(new URL("../../../docs/contracts/examples", import.meta.url));

const KIND_BY_PLACE = [
  [/[0-9a-f]{64}\/manifest\.json$/, "manifest"],
  [/\/migrations\/checksums\.json$/, "migrations-checksums"],
  [/\/public\.json$|notes-artifact\/.*\/public\/manifest\.json$/, "public-manifest"],
  [/\/overrides\.json$/, "overrides-index"],
  [/\/route-table\.json$/, "route-table"],
];

function kindOf(name) {
  if (name.includes("/broken-")) return undefined;
  return /([^/.]+)\.[^/]*\.valid\.json$/.exec(name)?.[1] ?? KIND_BY_PLACE.find(([place]) => place.test(name))?.[1];
}

function read(name) {
  const document = JSON.parse(readFileSync(join(EXAMPLES, name), "utf8"));
  return { name, kind: kindOf(name), document, needsLaterContract: /\[contract:/.test(document.$comment) };
}

/** @returns {{ name: string, kind: string, document: object, needsLaterContract: boolean }[]} */
export function validDocuments() {
  return readdirSync(EXAMPLES, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter(kindOf)
    .sort()
    .map(read);
}
