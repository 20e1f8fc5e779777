// Finds the examples in a folder, by their names.

import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import type { DocumentKind } from "@renox/artifact";

interface Located {
  /** The path from the examples folder, as it is printed. */
  label: string;
  name: string;
  path: string;
}

export type DocumentExample = Located & { form: "document"; kind: DocumentKind; valid: boolean };
/** A `<case>-artifact` folder. The artifact is the one folder inside it. */
export type FolderExample = Located & { form: "folder"; valid: boolean };
export type Example = DocumentExample | FolderExample;
export type Entry = Example | (Located & { form: "misnamed" });

export const HELLO = "hello-artifact";
export const HELLO_TABLE = "route-table.json";

const NESTED = "artifact";
const KINDS: DocumentKind[] = ["manifest", "route-table", "migrations-checksums", "public-manifest", "overrides-index"];
const DOCUMENT_NAME = /^(?<kind>[^.]+)(\.[^.]+)?\.(?<verdict>valid|invalid)\.json$/;
const NOT_AN_EXAMPLE = /^\.|\.md$|^expected\.json$/;

export const NAMING = `name a folder <case>-artifact and a file <kind>.<case>.valid.json or .invalid.json; the kinds are ${KINDS.join(", ")}`;

function list(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_AN_EXAMPLE.test(entry.name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function classify(root: string, prefix: string, entry: Dirent): Entry {
  const { name } = entry;
  const located = { label: prefix + name, name, path: join(root, prefix, name) };
  if (entry.isDirectory() && name.endsWith("-artifact")) {
    return { ...located, form: "folder", valid: !name.startsWith("broken-") };
  }
  const parts = DOCUMENT_NAME.exec(name)?.groups;
  const kind = KINDS.find((known) => known === parts?.kind);
  if (entry.isFile() && kind) return { ...located, form: "document", kind, valid: parts?.verdict === "valid" };
  return { ...located, form: "misnamed" };
}

/**
 * The entries of `root` and of its `artifact/` folder, where it has one. With `shared`, the folders beside `artifact/`
 * that hold no artifact are left out: the platform keeps the examples of its other contracts there.
 */
export function findExamples(root: string, { shared = false } = {}): Entry[] {
  const top = list(root);
  const nested = top.find((entry) => entry.name === NESTED && entry.isDirectory());
  const isForeign = (entry: Dirent) =>
    entry.isDirectory() &&
    !entry.name.endsWith("-artifact") &&
    !list(join(root, entry.name)).some((inner) => /^[0-9a-f]{64}$/.test(inner.name));
  return [
    ...top
      .filter((entry) => entry !== nested && !(shared && nested && isForeign(entry)))
      .map((entry) => classify(root, "", entry)),
    ...(nested ? list(join(root, NESTED)).map((entry) => classify(root, `${NESTED}/`, entry)) : []),
  ];
}

/** The artifact inside an example's folder, and the hash that its name promises. */
export function artifactIn(example: FolderExample): { path: string; hash: string } {
  const entries = list(example.path).filter((entry) => example.name !== HELLO || entry.name !== HELLO_TABLE);
  const [only] = entries;
  if (entries.length !== 1 || !only?.isDirectory()) {
    const found = entries.map((entry) => entry.name).join(", ") || "nothing";
    throw new Error(`expected one folder, named by its content hash, but found ${found}`);
  }
  return { path: join(example.path, only.name), hash: only.name };
}
