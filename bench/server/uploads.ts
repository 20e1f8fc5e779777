// What the tenants send, and the answer that each must get.

import { contentHash, type Files, pack } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { small, WORKLOADS } from "../workloads.ts";
import { COSTLY } from "./costly.ts";

export interface Upload {
  name: string;
  tarball: Uint8Array<ArrayBuffer>;
  hash: string;
  /** `ACCEPTED`, or the rule of the first violation. */
  verdict: string;
  /** Whether it is sent in parts, over two seconds. */
  isSlow?: boolean;
}

export const ACCEPTED = "accepted";

function upload(name: string, files: Files): Upload {
  return { name, tarball: pack(files, { gzip: true }), hash: contentHash(files), verdict: ACCEPTED };
}

export function ordinaryUploads(): Upload[] {
  const withPolicies = upload("small, with policies", small(true));
  return [
    withPolicies,
    upload("typical", WORKLOADS.typical()),
    { ...withPolicies, name: "small, from a slow sender", isSlow: true },
    upload("small", small(false)),
    { ...withPolicies, name: "a wrong hash", hash: "0".repeat(64), verdict: "V2" },
  ];
}

/** Each with the verdict that it gets alone, outside a pool, and the CPU time of that. */
export async function costlyUploads(most: number): Promise<(Upload & { cpuSeconds: number })[]> {
  const uploads = [];
  for (const [name, build] of Object.entries(COSTLY).slice(0, most)) {
    const costly = upload(name, build());
    const before = process.cpuUsage();
    const { violations } = await preflight(costly.tarball, {
      stage: "upload",
      expectedHash: costly.hash,
      tier: "free",
    });
    const { user, system } = process.cpuUsage(before);
    uploads.push({ ...costly, verdict: violations[0]?.rule ?? ACCEPTED, cpuSeconds: (user + system) / 1e6 });
  }
  return uploads;
}
