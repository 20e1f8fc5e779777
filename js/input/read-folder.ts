// Reads the files of a folder that has been listed, in a browser or on disk.

import { toBytes } from "../arguments.ts";
import { call } from "../engine/engine.ts";
import { admit, type Keep, retained } from "./admission.ts";
import { bytesOf, isBlob } from "./blob.ts";
import { isUnicode } from "./files.ts";
import type { Folder } from "./folder.ts";
import { take } from "./hashing.ts";
import { Pace, type Reading } from "./pace.ts";
import { type Origin, Source } from "./source.ts";

export interface Listing {
  files: { path: string; size: number; read(): Uint8Array | Promise<Uint8Array> }[];
  origin: Origin;
}

/** Bounds the memory of the files that are being read or hashed at one time. */
const BATCH = { files: 64, bytes: 8 * 1024 * 1024 };

export async function readListing({ files, origin }: Listing, keep: Keep, options: Reading): Promise<Source> {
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
  const readFile = async (file: Listing["files"][number], index: number) => {
    const bytes = await file.read();
    return pace.inTurn(() => take(source, index, bytes, { isKept: kept[index] !== 0, isOwn: true }));
  };
  for (let next = 0; next < files.length; ) {
    const batch: Promise<void>[] = [];
    let bytes = 0;
    for (const file of files.slice(next, next + BATCH.files)) {
      batch.push(readFile(file, next++));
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
  const soleBuild = call((api) => {
    api.admitWalk(topFiles.length, topFolders.size);
    return api.soleBuild(topFiles, [...topFolders]);
  });
  const prefix = soleBuild === undefined ? "" : `${soleBuild}/`;
  const listing: Listing = { files: [], origin: { folderName: soleBuild ?? folder.name, irregular: [] } };
  for (const [fullPath, content] of folder.files) {
    const path = fullPath.slice(prefix.length);
    if (!fullPath.startsWith(prefix) || !isUnicode(path, listing.origin)) continue;
    if (isBlob(content)) {
      listing.files.push({ path, size: content.size, read: () => bytesOf(content) });
    } else {
      const bytes = toBytes(content);
      listing.files.push({ path, size: bytes.length, read: () => new Uint8Array(bytes) });
    }
  }
  return listing;
}
