import { validate } from "@renox/artifact";
import { accepted, againstFloor, race } from "./timing.ts";

export const WARM_HEAD = ["Workload", "Floor", "`deep: false`", "Every check", "As tar", "As tgz"];

/** File maps and tarballs run apart, each beside the floor, so that one's garbage is not collected in the other's time. */
export async function warmRow(
  name: string,
  floor: () => unknown,
  files: Map<string, Uint8Array>,
  [tar, tgz]: [Uint8Array, Uint8Array],
): Promise<string[]> {
  const maps = await race(
    { floor, shallow: () => accepted(validate(files, { deep: false })), deep: () => accepted(validate(files)) },
    4,
  );
  const streams = await race({ floor, tar: () => accepted(validate(tar)), tgz: () => accepted(validate(tgz)) }, 2);
  const cells = [
    againstFloor(maps.shallow, maps.floor),
    againstFloor(maps.deep, maps.floor),
    againstFloor(streams.tar, streams.floor),
    againstFloor(streams.tgz, streams.floor),
  ];
  return [name, `${maps.floor.toFixed(1)} ms`, ...cells];
}
