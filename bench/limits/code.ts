// The modules that V23 reads.

import type { Draft } from "../workloads.ts";
import { artifact, joined, limit, MIB, nested, type Trial, times, VALID, withFile } from "./trial.ts";

const GET = "export let GET;";
const withCode = (code: string) => withFile("code/functions/health.js", `${GET}${code}`);
const names = (count: number) => times(count, (index) => `n${index}`);

/** Routes with an entry each, whose code is in the file that `path` names. */
function addEntries({ manifest }: Draft, count: number, path: (index: number) => string): void {
  for (let index = 0; index < count; index++) {
    const module = `functions/f${index}`;
    manifest.code.entry[module] = path(index);
    manifest.entries[module] = { exports: ["GET"] };
    manifest.routes.push({ kind: "function", method: "GET", path: `/r${index}`, module, export: "GET" });
  }
}

const sharing = (code: string) =>
  artifact((draft) => {
    addEntries(draft, 9999, () => "shared.js");
    draft.files.set("code/shared.js", code);
  });

const chain = (entries: number, links: number) =>
  artifact((draft) => {
    addEntries(draft, entries, (index) => `m${index}.js`);
    times(links, (index) => draft.files.set(`code/m${index}.js`, `export * from "./m${index + 1}.js";`));
    draft.files.set(`code/m${links}.js`, GET);
  });

/** An eszip 2.3 without checksums, in which each entry redirects to one module of 1 MiB. */
const redirecting = (entries: number) =>
  artifact((draft) => {
    addEntries(draft, entries - 1, (index) => `m${index}.js`);
    const u32 = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
    const sized = (...parts: Buffer[]) => [u32(Buffer.concat(parts).length), ...parts];
    const url = (path: string) => sized(Buffer.from(`file:///${path}`));
    const header = [
      ...[...url("all.js"), Buffer.of(0), ...[0, MIB, 0, 0].map(u32), Buffer.of(0)],
      ...Object.values(draft.manifest.code.entry).flatMap((path) => [...url(path), Buffer.of(1), ...url("all.js")]),
    ];
    const [options, source] = [Buffer.of(0, 0, 1, 0), Buffer.from(GET.padEnd(MIB))];
    const sections = [sized(options), sized(...header), sized(), sized(source), sized()];
    draft.manifest.code.format = "eszip";
    draft.files.clear();
    draft.files.set("code/bundle.eszip", Buffer.concat([Buffer.from("ESZIP2.3"), ...sections.flat()]));
  });

const longLine = () => `let a="${"é".repeat(9 * MIB)}";`;

export const CODE: Trial[] = [
  ...limit("levels of brackets", [4096, 5_000_000], "V23 module-syntax: nest", (depth) =>
    withCode(nested("[", "", "]", depth)),
  ),
  ...limit("imported names", [249_000, 2_000_000], "V23 module-syntax: names", (count) =>
    withCode(`import {${joined(count, ",", (index) => `n${index}`)}} from "renox";`),
  ),
  ...limit("MiB read through an eszip's redirects", [40, 9999], "V23 exports-too-costly: bytes of code", redirecting),
  ["5,000 entries on a chain of 5,000 `export *`", VALID, () => chain(5000, 5000)],
  [
    "9,999 entries that share 200,000 exports",
    "V23 exports-too-costly",
    () => sharing(`${GET}export let ${names(200_000).join()};`),
  ],
  ["9,999 entries that share 19 MiB of code", VALID, () => sharing(GET + "f(a/2);".repeat((19 * MIB) / 7))],
  ["9,999 entries that share a broken 18 MiB line", "V23 module-syntax", () => sharing(`${longLine()}"`)],
  [
    "9,999 findings at the end of an 18 MiB line",
    "V23 exports-differ",
    () => sharing(`${longLine()}${GET}export let extra;`),
  ],
  [
    "9,999 routes to one entry with 256 exports",
    VALID,
    () =>
      artifact((draft) => {
        const exports = [...names(255), "GET"];
        const module = draft.addEntry("functions/all", exports, `export let ${exports.join()};`);
        const route = { kind: "function", method: "GET", module, export: "GET" } as const;
        draft.manifest.routes.push(...times(9999, (index) => ({ ...route, path: `/r${index}` })));
      }),
  ],
];
