// The part of the browser benchmark that runs in the page.

import { unpack } from "@renox/artifact";
import { warmRow } from "./warm-row.ts";

/** As the floor elsewhere, with the only SHA-256 that a browser has. */
async function floor(files: Map<string, Uint8Array>): Promise<void> {
  await Promise.all(
    Array.from(files.values(), (bytes) => crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)),
  );
  for (const name of ["manifest.json", "public.json"]) JSON.parse(new TextDecoder().decode(files.get(name)));
}

const gunzip = (tgz: Uint8Array<ArrayBuffer>) =>
  new Response(new Blob([tgz]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

export async function measure(name: string): Promise<string[]> {
  const download = async (file: string) => new Uint8Array(await (await fetch(file)).arrayBuffer());
  const [tar, tgz] = [await download(`/${name}.tar`), await download(`/${name}.tgz`)];
  const files = await unpack(tar);
  return warmRow(name, { hash: floor, gunzip }, files, [tar, tgz]);
}
