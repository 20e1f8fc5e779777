// A file map as a source.

import { aMapOrRecord, aString, check, entriesOf, isBytes, misuse, toBytes } from "../arguments.ts";
import { Artifact } from "./artifact.ts";
import { Folder } from "./folder.ts";
import { type Origin, Source } from "./source.ts";

/** Sets aside a name that is not Unicode, which encoding it as UTF-8 would silently change. */
export function isUnicode(path: string, origin: Origin): boolean {
  if (path.isWellFormed()) return true;
  origin.irregular.push([path.toWellFormed(), "name-not-utf8"]);
  return false;
}

/** Neither hashes nor copies, so the caller's bytes are still the caller's. */
export function fromFiles(files: unknown, name = "files"): Source {
  if (files instanceof Artifact || files instanceof Folder) {
    const found = files instanceof Folder ? "a Folder" : "an opened artifact";
    throw new TypeError(`${name} must be ${aMapOrRecord[0]}, not ${found}: \`await unpack(…)\` gives its files`);
  }
  check(name, files, aMapOrRecord);
  const origin: Origin = { irregular: [] };
  const paths: string[] = [];
  const contents: Uint8Array[] = [];
  for (const [path, value] of entriesOf(files as object)) {
    if (typeof path !== "string") throw misuse(`each path in ${name}`, aString[0], path);
    if (!(value instanceof Uint8Array) && typeof value !== "string" && !isBytes(value))
      throw misuse(`${name}[${JSON.stringify(path)}]`, "a string or a Uint8Array", value);
    if (!isUnicode(path, origin)) continue;
    paths.push(path);
    // Another thread could change shared memory between the hashing and the rules.
    const bytes = toBytes(value);
    contents.push(bytes.buffer instanceof ArrayBuffer ? bytes : new Uint8Array(bytes));
  }
  return new Source(
    paths,
    contents.map((bytes) => bytes.length),
    contents,
    origin,
  );
}
