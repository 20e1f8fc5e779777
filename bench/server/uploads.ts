// What the tenants send, and the answer that each must get.

import { contentHash, type Files, pack } from "@renox/artifact";
import { preflight } from "@renox/artifact/preflight";
import { small, WORKLOADS } from "../workloads.ts";
import { COSTLY } from "./costly.ts";

/** What one app sends, again and again. */
export interface Upload {
  name: string;
  app: string;
  tarball: Uint8Array<ArrayBuffer>;
  hash: string;
  /** `ACCEPTED`, or the rule of the first violation. */
  verdict: string;
  /** Whether it is sent in parts, over two seconds. */
  isSlow?: boolean;
}

export const ACCEPTED = "accepted";

let apps = 0;

/** For an app of its own, since uploads of one app conflict. */
function upload(name: string, built: Files): Upload {
  const app = `app-${++apps}`;
  const files = new Map<string, Uint8Array | string>(built instanceof Map ? built : Object.entries(built));
  const manifest = Buffer.from(files.get("manifest.json") ?? "").toString();
  files.set("manifest.json", manifest.replace('"bench"', `"${app}"`));
  return { name, app, tarball: pack(files, { gzip: true }), hash: contentHash(files), verdict: ACCEPTED };
}

const ORDINARY: (() => Upload)[] = [
  () => upload("small, with policies", small(true)),
  () => upload("typical", WORKLOADS.typical()),
  () => ({ ...upload("small, from a slow sender", small(true)), isSlow: true }),
  () => upload("small", small(false)),
  () => ({ ...upload("a wrong hash", small(true)), hash: "0".repeat(64), verdict: "V2" }),
];

/** Each kind in turn. */
export function ordinaryUploads(count: number): Upload[] {
  return Array.from({ length: count }).flatMap((_, index) => ORDINARY[index % ORDINARY.length]?.() ?? []);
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
      active: null,
    });
    const { user, system } = process.cpuUsage(before);
    uploads.push({ ...costly, verdict: violations[0]?.rule ?? ACCEPTED, cpuSeconds: (user + system) / 1e6 });
  }
  return uploads;
}
