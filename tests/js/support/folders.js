// Folders that only a file system can hold, with their findings. Both folder readers are held to them.

import { dirname } from "node:path";
import { shell } from "./disk.js";
import { artifact, hashOf } from "./fixture.js";

const HASH = hashOf(artifact());
const OTHER = "0".repeat(64);
const LONG = `code/${Array(5).fill("d".repeat(250)).join("/")}`;

function after(name, script, expected, { folderName = "dist", fromParent = false } = {}) {
  const make = (folderOf) => {
    const folder = folderOf(artifact(), folderName);
    shell(script, folder);
    return fromParent ? dirname(folder) : folder;
  };
  return { name, make, expected };
}

export const FOLDERS = [
  after("empty folders", "mkdir -p empty code/a/b", []),
  after("links", "ln -s ping.js code/a.js; ln -s .. code/loop; ln -s absent code/z.js", [
    "V1 symbolic-link code/a.js",
    "V1 symbolic-link code/loop",
    "V1 symbolic-link code/z.js",
  ]),
  after("a FIFO", "mkfifo code/pipe", ["V1 special-file code/pipe"]),
  after("a hard link inside", "ln code/ping.js code/copy.js", []),
  after("a hard link outside", "ln code/ping.js ../copy.js", ["V1 hard-link code/ping.js"]),
  after("hard links inside and outside", "ln code/ping.js code/copy.js; ln code/ping.js ../copy.js", [
    "V1 hard-link code/copy.js",
    "V1 hard-link code/ping.js",
  ]),
  after("names that are not UTF-8", String.raw`touch "$(printf 'code/a\351.js')"; mkdir "$(printf 'code/b\377')"`, [
    "V1 path-not-utf8 code/a\ufffd.js",
    "V1 path-not-utf8 code/b\ufffd",
  ]),
  after(
    "a name that is not UTF-8 beside its namesake",
    String.raw`touch "$(printf 'code/\377.js')" code/${"\ufffd"}.js`,
    ["V1 path-not-utf8 code/\ufffd.js"],
  ),
  after("a long name that is not UTF-8", `touch "$(printf 'code/${"\\377".repeat(100)}')"`, [
    `V1 path-not-utf8 code/${"\ufffd".repeat(100)}`,
  ]),
  after("names in other scripts", "mkdir code/日本; touch code/日本/é😀.js code/\ufffd.js", []),
  after("a backslash in a name", String.raw`touch 'code/a\b.js'`, ["V1 path-character code/a\\b.js"]),
  after("a decomposed name", "touch code/u\u0308.js", ["V1 path-not-nfc code/u\u0308.js"]),
  after("a path too long to enter", `mkdir -p ${LONG}/deeper`, [`V1 path-too-long ${LONG.slice(0, 640)}…`]),
  after("its hash for a name", "", [], { folderName: HASH }),
  after("another hash for a name", "", ["V2 hash-mismatch"], { folderName: OTHER }),
  after("one hash-named subfolder", "touch ../notes.txt", [], { folderName: HASH, fromParent: true }),
  after("one misnamed subfolder", "", ["V2 hash-mismatch"], { folderName: OTHER, fromParent: true }),
  after("a sparse file past the cap", "truncate -s 1T public/huge; chmod 0 public/huge", ["V5 artifact-too-large"]),
  after("too many files", "cd code; seq 10000 | xargs touch", ["V5 too-many-files"]),
];
