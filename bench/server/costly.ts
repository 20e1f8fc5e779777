// Artifacts that make one part of the server work as hard as its limits let it.

import { createHash } from "node:crypto";
import type { Files } from "@renox/artifact";
import { joined, MIB, times } from "../limits/trial.ts";
import { Draft, WORKLOADS } from "../workloads.ts";

/** With the checksums that `seal` would write, had it not refused some of these. */
function drafted(change: (draft: Draft) => void): Files {
  const draft = new Draft();
  change(draft);
  const checksums = [...draft.files]
    .filter(([path]) => path.startsWith("migrations/"))
    .map(([path, sql]) => [path.replace("migrations/", ""), createHash("sha256").update(sql).digest("hex")]);
  if (checksums.length > 0)
    draft.files.set("migrations/checksums.json", JSON.stringify({ version: 0, files: Object.fromEntries(checksums) }));
  return draft.files.set("manifest.json", JSON.stringify(draft.manifest));
}

const wideTables = (owner: string) =>
  joined(45, "", (table) => `create table ${owner}__t${table}(${joined(2000, ",", (column) => `c${column}`)});`);

const alteredTable = (table: number) => `create table app__t${table}(a);alter table app__t${table} add b;`;

const policies = (condition: string, count: number) =>
  drafted((draft) => {
    draft.addPolicies(0);
    const policy = `permit(principal,action,resource is App::Note)when{${condition}};\n`;
    draft.files.set("policies/app/notes.cedar", policy.repeat(count));
  });

function templates(draft: Draft, text: string, count: number): void {
  for (const index of times(count, String)) {
    draft.manifest.templates[`partials/p${index}`] = { kind: "partial" };
    draft.files.set(`templates/partials/p${index}.jinja`, text);
  }
}

export const COSTLY: Record<string, () => Files> = {
  // The noise pays for the gzip ratio, so the rest inflates a thousandfold, on the server's own thread.
  "95 MiB from 100 KB of gzip": () =>
    drafted((draft) => {
      draft.files.set("code/noise.js", `//${createHash("shake256", { outputLength: 2 * MIB }).digest("base64")}`);
      templates(draft, " ".repeat(19 * MIB), 5);
    }),
  "9,900 files": WORKLOADS.wide,
  "wide tables in 64 modules": () =>
    drafted((draft) => {
      for (const name of times(64, (index) => `m${index}`)) {
        draft.addModule(name);
        draft.files.set(`migrations/${name}/001_init.sql`, wideTables(name));
      }
    }),
  "12,000 policies": () => policies('resource.team=="a"', 12_000),
  "policies of long sets": () => policies(`[${"1,".repeat(24_000)}].contains(1)`, 10),
  "every budget at once": () =>
    drafted((draft) => {
      draft.addPolicies(5000);
      draft.files.set("migrations/app/002_wide.sql", wideTables("app"));
      draft.files.set("migrations/app/003_altered.sql", joined(3000, "", alteredTable));
      for (const index of times(19, String)) {
        draft.addFunction(`/f${index}`, `functions/f${index}`);
        draft.files.set(`code/functions/f${index}.js`, `export const GET=()=>[${"[],".repeat(MIB / 3)}];`);
      }
      templates(draft, "{{ a.b }}".repeat(MIB / 9), 70);
    }),
  "97 MiB as sent": WORKLOADS.heavy,
  // It comes back to the server's thread in the report. Unique names keep it within the gzip ratio.
  "a manifest of 500,000 objects": () =>
    drafted(({ manifest, files }) => {
      for (const page of times(500, String)) {
        const fragments = times(1000, (index) => [`f${page}_${index}`, { target: `t${index}` }]);
        manifest.templates[`pages/p${page}`] = { kind: "page", fragments: Object.fromEntries(fragments) };
        manifest.routes.push({ kind: "page", path: `/p${page}`, template: `pages/p${page}` });
        files.set(`templates/pages/p${page}.jinja`, "a");
      }
    }),
  "5 MB of names outside ASCII": () =>
    drafted(({ files }) => {
      for (const index of times(9990, String)) files.set(`code/${"Ǆệ".repeat(100)}${index}.js`, "");
    }),
  "300,000 folders in long paths": () =>
    drafted(({ files }) => {
      for (const index of times(9990, String)) files.set(`code/${index}/${`${"a".repeat(16)}/`.repeat(29)}a.js`, "");
    }),
};
