// Warm `validate` against the floor, in whichever runtime runs this file.

import { createHash } from "node:crypto";
import { pack, validate } from "@renox/artifact";
import { accepted, againstFloor, printTable, race } from "./timing.ts";
import { type FileMap, WORKLOADS } from "./workloads.ts";

/** What any validator must do: hash every file once with the host's SHA-256, and parse the two big documents. */
function floor(files: FileMap): void {
  for (const bytes of files.values()) createHash("sha256").update(bytes).digest("hex");
  for (const name of ["manifest.json", "public.json"]) JSON.parse(new TextDecoder().decode(files.get(name)));
}

const runtime = process.versions.bun ? `Bun ${process.versions.bun}` : `Node ${process.versions.node}`;
const rows = [["Workload", "Floor", "`deep: false`", "Every check", "As tar", "As tgz"]];
for (const [name, build] of Object.entries(WORKLOADS)) {
  const files = build();
  const maps = await race(
    {
      floor: () => floor(files),
      shallow: () => accepted(validate(files, { deep: false })),
      deep: () => accepted(validate(files)),
    },
    4,
  );
  const [tar, tgz] = [pack(files), pack(files, { gzip: true })];
  const streams = await race(
    { floor: () => floor(files), tar: () => accepted(validate(tar)), tgz: () => accepted(validate(tgz)) },
    2,
  );
  rows.push([
    name,
    `${maps.floor.toFixed(1)} ms`,
    againstFloor(maps.shallow, maps.floor),
    againstFloor(maps.deep, maps.floor),
    againstFloor(streams.tar, streams.floor),
    againstFloor(streams.tgz, streams.floor),
  ]);
}
printTable(`Warm validate, ${runtime}`, rows);
