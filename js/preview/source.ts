// What the element can be given, and how a drop or a picker's choice becomes that.

import { Turns } from "./turns.ts";

export type FolderFile = readonly [path: string, contents: Blob | Uint8Array];

/** A folder: its own name, and each file by its path inside it. */
export interface FolderSource {
  name: string;
  files: Iterable<FolderFile>;
}

/** A tar archive, plain or gzipped. */
export interface TarballSource {
  name: string;
  tarball: Blob;
}

export type PreviewSource = FolderSource | TarballSource;

/** A source that may take a while to list or to fetch. */
export type SourceLoader = (signal: AbortSignal, onListed: (files: number) => void) => Promise<PreviewSource>;

export function fromPickedFolder(picked: readonly File[]): FolderSource {
  const [name = ""] = picked[0]?.webkitRelativePath.split("/", 1) ?? [];
  return { name, files: picked.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]) };
}

export function fromFile(file: File): TarballSource {
  return { name: file.name, tarball: file };
}

// Chromium has no constructors for entries, so `instanceof` cannot tell them apart.
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

function ask<T>(path: string, call: (resolve: (value: T) => void, reject: ErrorCallback) => void): Promise<T> {
  return new Promise((resolve, reject) =>
    call(resolve, (cause) => reject(new Error(`the browser could not read ${path}: ${cause.message}`, { cause }))),
  );
}

async function* batchesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry[]> {
  const reader = folder.createReader();
  // One call gives at most 100 entries; only an empty answer means that there are no more.
  for (;;) {
    const batch = await ask<FileSystemEntry[]>(folder.fullPath, reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    yield batch;
  }
}

function listing(name: string, root: AsyncIterable<FileSystemEntry[]> | FileSystemEntry[][]): SourceLoader {
  return async (signal, onListed) => {
    const files: [string, File][] = [];
    const turns = new Turns();
    const pending = [{ prefix: "", batches: root }];
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const { prefix, batches } = folder;
      for await (const batch of batches) {
        signal.throwIfAborted();
        for (const entry of batch.filter(isFolder)) {
          pending.push({ prefix: `${prefix}${entry.name}/`, batches: batchesOf(entry) });
        }
        for await (const handful of turns.handfuls(batch.filter(isFile))) {
          const opening = handful.map(async (entry) => {
            files.push([prefix + entry.name, await ask<File>(entry.fullPath, entry.file.bind(entry))]);
          });
          await Promise.all(opening);
        }
        onListed(files.length);
      }
    }
    return { name, files };
  };
}

/** Call this while the drop event runs: the browser empties `transfer` afterwards. */
export function fromDrop(transfer: DataTransfer): PreviewSource | SourceLoader | undefined {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  // Several things at once are what a folder holds, dragged out of it.
  if (entries.length > 1) return listing("", [entries]);
  const [entry] = entries;
  if (entry && isFolder(entry)) return listing(entry.name, batchesOf(entry));
  const [file] = transfer.files;
  return file && fromFile(file);
}
