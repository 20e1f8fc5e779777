// Warm `validate` and `preflight` against the floor, in whichever runtime runs this file.

import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { pack } from "@renox/artifact";
import { preflightOfEdited, preflightOfRelease } from "./edits.ts";
import { againstFloor, printTable, race } from "./timing.ts";
import { WARM_HEAD, warmRow } from "./warm-row.ts";
import { type FileMap, WORKLOADS } from "./workloads.ts";

/** What any validator must do: hash every file once with the host's SHA-256, and parse the two big documents. */
function floor(files: FileMap): void {
  for (const bytes of files.values()) createHash("sha256").update(bytes).digest("hex");
  for (const name of ["manifest.json", "public.json"]) JSON.parse(new TextDecoder().decode(files.get(name)));
}

const runtime = process.versions.bun ? `Bun ${process.versions.bun}` : `Node ${process.versions.node}`;
const [rows, preflightRows] = [
  [WARM_HEAD],
  [["Workload", "Floor", "First run", "After an edit", "With `active`, against a first run"]],
];
for (const [name, build] of Object.entries(WORKLOADS)) {
  const files = build();
  const tarballs: [Uint8Array, Uint8Array] = [pack(files), pack(files, { gzip: true })];
  rows.push(await warmRow(name, { hash: floor, gunzip: gunzipSync }, files, tarballs));
  const first = await race({ floor: () => floor(files), preflight: preflightOfEdited(files) }, 4);
  const again = await race({ floor: () => floor(files), preflight: preflightOfEdited(files, 1) }, 3);
  const cells = [first, again].map((times) => againstFloor(times.preflight, times.floor));
  const release = await race({ alone: preflightOfEdited(files), active: preflightOfRelease(files) }, 4);
  preflightRows.push([name, `${first.floor.toFixed(1)} ms`, ...cells, againstFloor(release.active, release.alone)]);
}
printTable(`Warm validate, ${runtime}`, rows);
printTable(`Warm preflight, ${runtime}`, preflightRows);
