// Paths, and the number and size of files.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeFolder } from "../scratch.ts";
import { Draft } from "../workloads.ts";
import { artifact, type Content, limit, MIB, type Trial, times, VALID, withFile } from "./trial.ts";

const withFiles = (count: number, path: (index: number) => string) =>
  artifact(({ files }) => times(count, (index) => files.set(path(index), "")));

function sealed(add: (draft: Draft) => unknown) {
  const draft = new Draft();
  add(draft);
  return { files: draft.sealed() };
}

export const withTemplates = (count: number, content: Content) =>
  artifact(({ files, manifest }) =>
    times(count, (index) => {
      manifest.templates[`partials/p${index}`] = { kind: "partial" };
      files.set(`templates/partials/p${index}.jinja`, content);
    }),
  );

function emptyFolders(count: number) {
  const folder = writeFolder(`folders-${count}`, new Draft().sealed());
  for (let index = 0; index < count; index++) mkdirSync(join(folder, "code", `d${index}`));
  return { folder };
}

export const TREES: Trial[] = [
  ...limit("bytes in a path", [512, 100 * MIB], "V1 path-too-long", (bytes) =>
    withFile(`code/${"a".repeat(bytes - 8)}.js`, ""),
  ),
  ...limit("segments in a path", [32, 250], "V1 path-too-deep", (count) =>
    withFile(`code/${"a/".repeat(count - 2)}a.js`, ""),
  ),
  ...limit("empty files", [9998, 1_000_000], "V5 too-many-files", (count) =>
    withFiles(count - 2, (index) => `code/f${index}.js`),
  ),
  ...limit("MiB of code", [20, 99], "V5 code-too-large", (size) =>
    withFile("code/data.json", new Uint8Array(size * MIB - 100)),
  ),
  ...limit("MiB of templates", [99, 300], "V5 artifact-too-large", (size) => withTemplates(size, "é".repeat(MIB / 2))),
  ...limit("MiB in a public file", [5, 19], "H1 large-public-file", (size) =>
    sealed(({ files }) => files.set("public/film.mp4", new Uint8Array(size * MIB))),
  ),
  ...limit("empty folders", [319_000, 640_000], "V5 too-many-files", emptyFolders),
  [
    "9,996 paths of 512 bytes outside ASCII",
    VALID,
    () => withFiles(9996, (index) => `code/${"Ǆệ".repeat(100)}${index}.js`),
  ],
  [
    "9,998 paths of 250 combining marks",
    "V1 path-not-nfc",
    () => withFiles(9998, (index) => `code/a${"\u0301\u0323".repeat(124)}${index}.js`),
  ],
  ["9,998 paths of 10 KB", "V1 path-too-long", () => withFiles(9998, (index) => `code/${"é".repeat(5000)}${index}`)],
  [
    "a, a/a, a/a/a and so on, 9,998 deep",
    "V1 path-too-deep",
    () => withFiles(9998, (index) => `code${"/a".repeat(index + 1)}`),
  ],
  [
    "9,998 paths that differ in case only",
    "V1 path-case-collision",
    () =>
      withFiles(
        9998,
        (index) =>
          `code/${index
            .toString(2)
            .padStart(490, "0")
            .replace(/./g, (bit) => (bit === "0" ? "a" : "A"))}.js`,
      ),
  ],
];
