// Tarballs, written by hand since `pack` refuses to write one that is past a limit.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { withTemplates } from "./trees.ts";
import { artifact, type Content, KIB, limit, MIB, type Trial, times } from "./trial.ts";

const BLOCK = 512;

function entry(name: string, content: Content, type = "0"): Uint8Array[] {
  const [header, body] = [Buffer.alloc(BLOCK), Buffer.from(content)];
  header.write(name);
  header.write("0000644", 100);
  header.write(body.length.toString(8).padStart(11, "0"), 124);
  header.write(`${" ".repeat(8)}${type}`, 148);
  header.write("ustar\x0000", 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, "0")}\0`, 148);
  return [header, body, Buffer.alloc(-body.length & (BLOCK - 1))];
}

function tar({ files }: { files: Map<string, Content> }, first: Uint8Array[] = []): Buffer {
  const entries = Array.from(files).flatMap(([name, content]) => entry(name, content));
  return Buffer.concat([...first, ...entries, Buffer.alloc(2 * BLOCK)]);
}

const smallest = () => artifact(() => {});
const text = (bytes: number) => Buffer.alloc(bytes, "a");

function paxComment(bytes: number): Uint8Array[] {
  const start = `${bytes} comment=`;
  return entry("pax", `${start}${"a".repeat(bytes - start.length - 1)}\n`, "x");
}

/** Text that gzip shrinks by about `ratio`: hex digits, which take half a byte each, between runs of spaces. */
function compressible(ratio: number): string {
  const line = (index: number) =>
    createHash("sha512")
      .update(`${index}`)
      .digest("hex")
      .padEnd(80 * ratio);
  return times(Math.floor((16 * MIB) / (80 * ratio)), line).join("");
}

/** Gzip members of 1 MiB of zeros each, after the archive's end. */
const bomb = (mebibytes: number) =>
  Buffer.concat([gzipSync(tar(smallest())), ...Array(mebibytes).fill(gzipSync(Buffer.alloc(MIB)))]);

/** The same with a stored member of zeros before each, which keeps the ratio near 40 to 1. */
function inflatingTo(mebibytes: number): Buffer {
  const pair = [gzipSync(Buffer.alloc(25 * KIB), { level: 0 }), gzipSync(Buffer.alloc(MIB - 25 * KIB))];
  return Buffer.concat([gzipSync(tar(smallest())), ...times(mebibytes, () => pair).flat()]);
}

const padded = (mebibytes: number) => Buffer.concat([tar(smallest())], mebibytes * MIB);

export const TARBALLS: Trial[] = [
  ...limit("entries", [10_000, 200_000], "T3 tar-too-many-entries", (count) => ({
    tarball: tar(artifact(({ files }) => times(count - 2, (index) => files.set(`code/f${index}.js`, "")))),
  })),
  ...limit("MiB in one file", [20, 90], "T5 tar-file-too-large", (size) => ({
    tarball: tar(withTemplates(1, text(size * MIB))),
  })),
  ...limit("MiB of files", [99, 120], "T2 tar-too-large", (size) => ({ tarball: tar(withTemplates(size, text(MIB))) })),
  ...limit("KiB in a pax header", [64, 50 * KIB], "T1 tar-header-too-large", (size) => ({
    tarball: tar(smallest(), paxComment(size * KIB)),
  })),
  ...limit("to 1, roughly, by gzip", [40, 500], "T6 gzip-ratio", (ratio) => ({
    tarball: gzipSync(tar(withTemplates(1, compressible(ratio)))),
  })),
  ["a gzip bomb of 10 GiB", "T6 gzip-ratio", () => ({ tarball: bomb(10 * KIB) })],
  ...limit("gzip members", [65_536, 1_000_000], "T1 gzip-too-many-members", (count) => ({
    tarball: Buffer.concat([gzipSync(tar(smallest())), Buffer.alloc(20 * (count - 1), gzipSync(""))]),
  })),
  ...limit("MiB sent", [128, 300], "T2 body-too-large", (size) => ({ tarball: padded(size) }), "T2 upload-too-large"),
  ...limit("MiB out of gzip", [127, 2000], "T2 tar-stream-too-large", (size) => ({ tarball: inflatingTo(size) })),
  // The hash that the upload names is not the artifact's, which only a tarball that was read whole can show.
  ["100 MiB uploaded", "V2 hash-mismatch", () => ({ tarball: padded(100), upload: true })],
  ["300 MiB uploaded", "T2 body-too-large", () => ({ tarball: padded(300), upload: true })],
  ["a stream that stalls", "T8 tar-timeout", () => ({ tarball: tar(smallest()).subarray(0, BLOCK), stalls: true })],
];
