// Seeded changes to an artifact's files and to a tarball's bytes.

import { placesIn, randomChange } from "../../tests/js/support/json-mutations.js";

export interface Random {
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
}

export type Tree = Map<string, Uint8Array>;

const BLOCK = 512;
const CHECKSUM_AT = 148;
const ODD_TOKENS = [
  ..."(){}[];,.\"'`\\/*<>=!\n\0",
  "\ufeff",
  "\r\n",
  "é",
  "😀",
  "--",
  "/*",
  "//",
  "${",
  "null",
  "1e999",
];
const ODD_NAMES = [".env", "node_modules/a.js", "a.js", "A.JS", "a.ts", "a.sql", "002_b.sql", "a.cedar", "a.jinja"];
const ODD_PATHS = [...ODD_NAMES, "../a", "/a", "a//b", "a\\b", "u\u0308", "ü", "ß", "SS", "a.", "x".repeat(600)];

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const tokensOf = (text: string) => text.match(/\w+|\s+|./gsu) ?? [];

/** Changes a value or a key, often to one that stands elsewhere in the document. */
export function changeJson(bytes: Uint8Array, random: Random): Uint8Array {
  const places = [...placesIn(JSON.parse(textOf(bytes)), new Set())];
  const values = places.map(({ value }) => value);
  const stock = { values, words: values.filter((value) => typeof value === "string") };
  const place = random.pick(places);
  return Buffer.from(JSON.stringify(place.put(randomChange(place, stock, random)), null, 2));
}

/** Drops, repeats or replaces a few tokens. */
export function changeText(bytes: Uint8Array, random: Random): Uint8Array {
  const { below, pick } = random;
  const tokens = tokensOf(textOf(bytes));
  const at = below(tokens.length + 1);
  const inserted = pick([[], [pick(ODD_TOKENS)], [pick(tokens)], [pick(tokens)], tokens.slice(at, at + below(40))]);
  return Buffer.from(tokens.toSpliced(at, pick([0, 1, 1, below(12)]), ...inserted).join(""));
}

/** Removes, empties, moves or copies a file. */
export function changeLayout(tree: Tree, random: Random): void {
  const { pick } = random;
  const [path, bytes] = pick([...tree]);
  const folder = pick([...tree.keys()]).replace(/[^/]+$/, "");
  const elsewhere = pick([folder + pick(ODD_PATHS), folder + pick(ODD_NAMES), path.toUpperCase(), `${path}/a.js`]);
  pick([
    () => tree.delete(path),
    () => tree.set(path, new Uint8Array()),
    () => tree.set(path, pick([...tree.values()])),
    () => tree.set(elsewhere, bytes),
    () => tree.set(elsewhere, bytes).delete(path),
  ])();
}

/** Cuts the bytes short, adds to them, or changes one. */
export function changeBytes(bytes: Uint8Array, { below, pick }: Random): Uint8Array {
  const flipped = (at: number) => bytes.with(at, below(256));
  return pick([
    () => bytes.subarray(0, below(bytes.length)),
    () => bytes.subarray(0, -1 - below(16)),
    () => Buffer.concat([bytes, pick([bytes, new Uint8Array(below(2 * BLOCK)), Buffer.from("tail")])]),
    () => flipped(below(bytes.length)),
    () => flipped(below(16)),
    () => flipped(-1 - below(16)),
  ])();
}

/** Changes a byte of a header, and mends its checksum so that the reader goes on to look at it. */
export function changeTarHeader(tar: Uint8Array, { below, pick }: Random): Uint8Array {
  const changed = Buffer.from(tar);
  const magics = changed.toString("latin1").matchAll(/ustar/g);
  const start = Math.floor(pick([...magics]).index / BLOCK) * BLOCK;
  const header = changed.subarray(start, start + BLOCK);
  const [name, size, type] = [below(24), 124 + below(12), 156];
  header[pick([name, size, type, below(BLOCK)])] = pick([below(256), pick([..."01256gxLS./\\\0"]).charCodeAt(0)]);
  const sum = header.fill(" ", CHECKSUM_AT, CHECKSUM_AT + 8).reduce((total, byte) => total + byte, 0);
  header.write(`${sum.toString(8).padStart(6, "0")}\0`, CHECKSUM_AT);
  return changed;
}
