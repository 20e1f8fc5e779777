// Reads the files of a folder that has been listed, in a browser or on disk.

import { isBlob, toBytes } from "../arguments.ts";
import { call } from "../engine/engine.ts";
import type { ReadOptions } from "../types.ts";
import { admit, type Keep, retained } from "./admission.ts";
import { isUnicode } from "./files.ts";
import type { Folder } from "./folder.ts";
import { take } from "./hashing.ts";
import { Pace } from "./pace.ts";
import { type Origin, Source } from "./source.ts";

export interface Listing {
  files: { path: string; size: number; read(): Uint8Array | Promise<Uint8Array> }[];
  origin: Origin;
}

/** Bounds the memory of the files that are being read or hashed at one time. */
const BATCH = { files: 64, bytes: 8 * 1024 * 1024 };

export async function readListing({ files, origin }: Listing, keep: Keep, options: ReadOptions): Promise<Source> {
  const source = admit(
    new Source(
      files.map(({ path }) => path),
      files.map(({ size }) => size),
      [],
      origin,
    ),
  );
  const kept = retained(source, keep);
  const pace = new Pace(options, source.totalBytes);
  for (let next = 0; next < files.length; ) {
    const batch: Promise<void>[] = [];
    let bytes = 0;
    for (const file of files.slice(next, next + BATCH.files)) {
      const index = next++;
      batch.push((async () => take(source, index, await file.read(), { isKept: kept?.[index] !== 0, isOwn: true }))());
      bytes += file.size;
      if (bytes >= BATCH.bytes) break;
    }
    await Promise.all(batch);
    await pace.advance(bytes, batch.length);
  }
  return source;
}

export function listFolder(folder: Folder): Listing {
  const topFiles: string[] = [];
  const topFolders = new Set<string>();
  for (const path of folder.files.keys()) {
    const slash = path.indexOf("/");
    if (slash < 0) topFiles.push(path);
    else topFolders.add(path.slice(0, slash));
  }
  const standIn = call((api) => {
    api.admitWalk(topFiles.length, topFolders.size);
    return api.standIn(topFiles, [...topFolders]);
  });
  const prefix = standIn === undefined ? "" : `${standIn}/`;
  const listing: Listing = { files: [], origin: { folderName: standIn ?? folder.name, irregular: [] } };
  for (const [fullPath, content] of folder.files) {
    const path = fullPath.slice(prefix.length);
    if (!fullPath.startsWith(prefix) || !isUnicode(path, listing.origin)) continue;
    if (isBlob(content)) {
      listing.files.push({ path, size: content.size, read: async () => new Uint8Array(await content.arrayBuffer()) });
    } else {
      const bytes = toBytes(content);
      listing.files.push({ path, size: bytes.length, read: () => new Uint8Array(bytes) });
    }
  }
  return listing;
}
