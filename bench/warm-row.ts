import { validate } from "@renox/artifact";
import { accepted, againstFloor, race } from "./timing.ts";

export const WARM_HEAD = ["Workload", "Floor", "`deep: false`", "Every check", "As tar", "Floor of a tgz", "As tgz"];

/** What any validator must do, with the host's own means. */
export interface Floor {
  hash(files: Map<string, Uint8Array>): unknown;
  gunzip(tgz: Uint8Array<ArrayBuffer>): unknown;
}

/** Each form of input runs apart, beside its floor, so that one's garbage is not collected in another's time. */
export async function warmRow(
  name: string,
  { hash, gunzip }: Floor,
  files: Map<string, Uint8Array>,
  [tar, tgz]: [Uint8Array, Uint8Array],
): Promise<string[]> {
  const floor = () => hash(files);
  const maps = await race(
    { floor, shallow: () => accepted(validate(files, { deep: false })), deep: () => accepted(validate(files)) },
    4,
  );
  const plain = await race({ floor, tar: () => accepted(validate(tar)) }, 2);
  const gzipFloor = async () => [await gunzip(tgz as Uint8Array<ArrayBuffer>), await floor()];
  const gzipped = await race({ floor: gzipFloor, tgz: () => accepted(validate(tgz)) }, 3);
  return [
    name,
    `${maps.floor.toFixed(1)} ms`,
    againstFloor(maps.shallow, maps.floor),
    againstFloor(maps.deep, maps.floor),
    againstFloor(plain.tar, plain.floor),
    `${gzipped.floor.toFixed(1)} ms`,
    againstFloor(gzipped.tgz, gzipped.floor),
  ];
}
