// Lists a folder on disk, without following a link or opening anything but a regular file.
//
// The calls are synchronous because ten thousand small files read several times faster so; `Pace` yields between them.

import { closeSync, constants, fstatSync, lstatSync, opendirSync, openSync, readSync, type Stats } from "node:fs";
import { basename, join, resolve } from "node:path";
import { call } from "../engine/engine.ts";
import { Pace } from "../input/pace.ts";
import type { Listing } from "../input/read-folder.ts";
import type { Origin } from "../input/source.ts";
import type { ReadOptions } from "../types.ts";
import { naming } from "./failure.ts";

interface Entry {
  name: string;
  /** Undefined for a name that is not UTF-8, which no string can open. */
  stats: Stats | undefined;
}

function statsIfAny(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function* entriesOf(folder: string): Generator<Entry> {
  // Deno lists names in UTF-8 alone, whatever encoding is asked for.
  const directory = naming(folder, () => opendirSync(folder));
  const next = () => naming(folder, () => directory.readSync()?.name);
  // Bytes that are not UTF-8 are listed as U+FFFD. That name then opens nothing, or a namesake that is listed too.
  const doubtful = new Set<string>();
  try {
    for (let name = next(); name !== undefined; name = next()) {
      const path = `${folder}/${name}`;
      if (name.includes("\ufffd")) {
        yield { name, stats: doubtful.has(name) ? undefined : statsIfAny(path) };
        doubtful.add(name);
      } else {
        yield { name, stats: lstatSync(path) };
      }
    }
  } finally {
    directory.closeSync();
  }
}

/** The folder itself, or the hash-named subfolder that it stands for. */
export function findRoot(folder: string): string {
  const files: string[] = [];
  const folders: string[] = [];
  for (const { name, stats } of entriesOf(folder)) {
    (stats?.isDirectory() ? folders : files).push(name);
    call((api) => api.admitWalk(files.length, folders.length));
  }
  return join(folder, call((api) => api.soleBuild(files, folders)) ?? "");
}

/** Reads the very file that was listed, even if something else has taken its name since. */
function readListed(file: string, listed: Stats): Uint8Array {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const opened = fstatSync(descriptor);
    const isSame = opened.isFile() && opened.ino === listed.ino && opened.size === listed.size;
    const bytes = new Uint8Array(listed.size);
    for (let length = 0; isSame; ) {
      if (length === bytes.length) return bytes;
      const read = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    }
    throw new Error(`${file} changed while it was read`);
  } finally {
    closeSync(descriptor);
  }
}

function markSharedFiles(root: string, linked: string[], origin: Origin): void {
  // An inode number can be past what a double holds.
  const stats = linked.map((path) => lstatSync(`${root}/${path}`, { bigint: true }));
  const links = Uint32Array.from(stats, ({ nlink }) => Number(nlink));
  const isShared = call((api) =>
    api.sharedFiles(
      stats.map(({ dev, ino }) => `${dev}:${ino}`),
      links,
    ),
  );
  for (const [index, path] of linked.entries()) if (isShared[index]) origin.irregular.push([path, "shared-file"]);
}

/** Throws `RejectedError` as soon as there are too many entries. */
export async function walk(root: string, options: ReadOptions): Promise<Listing> {
  const { files, origin }: Listing = { files: [], origin: { folderName: basename(root), irregular: [] } };
  const linked: string[] = [];
  const pace = new Pace(options, undefined);
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const { name, stats } of entriesOf(resolve(root, prefix))) {
      const path = prefix + name;
      if (stats?.isFile()) {
        const file = `${root}/${path}`;
        files.push({ path, size: stats.size, read: () => naming(file, () => readListed(file, stats)) });
        if (stats.nlink > 1) linked.push(path);
      } else if (!stats?.isDirectory()) {
        origin.irregular.push([path, !stats ? "name-not-utf8" : stats.isSymbolicLink() ? "link" : "special"]);
      } else if (call((api) => api.isEnterable(path))) {
        prefixes.push(`${path}/`);
      } else {
        origin.irregular.push([path, "folder-too-deep"]);
      }
      call((api) => api.admitWalk(files.length + origin.irregular.length, prefixes.length - 1));
    }
    await pace.breathe();
  }
  if (linked.length > 0) markSharedFiles(root, linked, origin);
  return { files, origin };
}
