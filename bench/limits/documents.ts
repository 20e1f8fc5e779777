// JSON documents and the lock, and inputs with very many findings.

import type { Draft } from "../workloads.ts";
import {
  artifact,
  joined,
  limit,
  MIB,
  nested,
  type Subject,
  type Trial,
  times,
  VALID,
  withFile,
  withMembers,
} from "./trial.ts";

const MILLION = 1_000_000;

const sbom = (json: string) => withFile("sbom.cdx.json", `{"bomFormat":"CycloneDX","specVersion":"1.5","x":${json}}`);
const withLock = (lock: string): Subject => ({ ...artifact(() => {}), lock: `version = 1\n${lock}` });
const routeTable = (entries: string): Subject => ({
  document: "route-table",
  json: `{"version":0,"entries":[${entries}]}`,
});
const host = (index: number) =>
  `{"hostname":"a${index}.example.com","tenant_id":"t","deployment_hash":"${"0".repeat(64)}","status":"active","updated_at":1}`;

const addRoute = ({ manifest }: Draft, index: number, module = "functions/health") =>
  manifest.routes.push({ kind: "function", method: "GET", path: `/r${index}`, module, export: "GET" });

/** Long names that are all nearly alike, which makes the search for a likely typo as slow as it gets. */
const alike = (stem: string, index: number) => `${stem}/${"a".repeat(220)}${index}`;

function danglingIds(draft: Draft, index: number): void {
  const { manifest, files } = draft;
  manifest.code.entry[`${alike("pages", index)}x`] = `${alike("pages", index)}x.js`;
  manifest.entries[`${alike("pages", index)}y`] = { exports: [] };
  manifest.templates[`${alike("pages", index)}x`] = { kind: "page", fragments: {} };
  manifest.routes.push({
    kind: "page",
    path: `/r${index}`,
    module: alike("pages", index),
    template: alike("pages", index),
  });
  files.set(`code/${alike("pages", index)}.js`, "");
}

export const DOCUMENTS: Trial[] = [
  ...limit(
    "MiB of manifest",
    [31, 99],
    "V3 json-too-large",
    (size) => withMembers(`"$comment":"${"a".repeat(size * MIB)}"`),
    "T5 file-too-large",
  ),
  [
    "100 MiB of manifest, and a little more",
    "V5 artifact-too-large",
    () => withMembers(`"$comment":"${"a".repeat(100 * MIB)}"`),
  ],
  ...limit("values in an SBOM", [3_999_990, 15 * MILLION], "V29 json-too-large", (count) =>
    sbom(`[${"0,".repeat(count - 1)}0]`),
  ),
  ...limit("levels of JSON", [128, 10 * MILLION], "V29 json-too-deep", (depth) =>
    sbom(nested("[", "", "]", depth - 1)),
  ),
  ...limit("routes", [10_000, 300_000], "V3 too-many", (count) =>
    artifact((draft) => times(count - 1, (index) => addRoute(draft, index))),
  ),
  ...limit("secrets", [256, MILLION], "V3 too-many", (count) =>
    artifact(({ manifest }) => Object.assign(manifest.permissions, { secrets: times(count, (index) => `S${index}`) })),
  ),
  ["1,840,000 hosts in a route table", VALID, () => routeTable(joined(1_840_000, ",", host))],
  ["30,000,000 values in a route table", "V13 json-too-large", () => routeTable(`${"0,".repeat(30 * MILLION)}0`)],
  [
    "600 MiB of route table",
    "V13 json-too-large",
    () => ({ document: "route-table", json: new Uint8Array(600 * MIB) }),
  ],
  ...limit("MiB of lock", [3.9, 100], "V17 lock-unreadable: larger", (size) =>
    withLock("# a\n".repeat((size * MIB) / 4)),
  ),
  ["100,000 modules in a lock", "V17 lock-unreadable", () => withLock("[[module]]\n".repeat(100_000))],
  ["4 MB of keys in a lock", "V17 lock-unreadable", () => withLock(joined(350_000, "", (index) => `k${index}=1\n`))],
  ["4 MB of numbers in a lock", "V17 lock-unreadable", () => withLock(`a=[${"1,".repeat(2 * MILLION)}]`)],
  ["1,000,000 levels in a lock", "V17 lock-unreadable: nests", () => withLock(`a=${nested("[", "", "]", MILLION)}`)],
  ["1,000,000 dots in a lock's key", "V17 lock-unreadable", () => withLock(`${"a.".repeat(MILLION)}a=1`)],
  ["a key of 30 MiB", "V9 unknown-key", () => withMembers(`"${"k".repeat(30 * MIB)}":0`)],
  [
    "1,000,000 unknown keys",
    "V9 more-findings: 999,900",
    () => withMembers(joined(MILLION, ",", (index) => `"k${index}":0`)),
  ],
  [
    "1,000,000 repeats of a key",
    "V3 more-findings: 999,900",
    () => withMembers(joined(MILLION + 1, ",", () => '"k":0')),
  ],
  [
    "1,000,000 unknown CORS methods",
    "V3 more-findings: 999,900",
    () => withMembers(`"security":{"cors":{"methods":[${joined(MILLION, ",", (index) => `"M${index}"`)}]}}`),
  ],
  [
    "1,000,000 code entries without a file",
    "V6 more-findings: 999,900",
    () => artifact(({ manifest }) => times(MILLION, (index) => (manifest.code.entry[`jobs/j${index}`] = "a.js"))),
  ],
  [
    "1,000,000 bad rows in a public index",
    "V12 more-findings",
    () => withFile("public.json", `{"version":0,"files":{${joined(MILLION, ",", (index) => `"/f${index}":{}`)}}}`),
  ],
  [
    "1,000,000 bad rows in a route table",
    "V13 more-findings",
    () => routeTable(joined(MILLION, ",", () => '{"hostname":"a.example.com"}')),
  ],
  [
    "100 findings after a line of 30 MiB",
    "V9 unknown-key",
    () => withMembers(`"$comment":"${"é".repeat(15 * MIB)}",${joined(100, ",", (index) => `"k${index}":0`)}`),
  ],
  [
    "9,990 long ids that dangle in four ways",
    "V7 unknown-route-module",
    () => artifact((draft) => times(9990, (index) => danglingIds(draft, index))),
  ],
  [
    "9,999 jobs in unknown zones",
    "V27 unknown-zone",
    () =>
      artifact((draft) => {
        const module = draft.addEntry("jobs/a", ["run", "schedule"], "export let run, schedule;");
        const job = { kind: "job", module, schedule: "* * * * *" } as const;
        draft.manifest.routes.push(
          ...times(9999, (index) => ({ ...job, name: `j${index}`, tz: `America/Lim${index}` })),
        );
      }),
  ],
];
