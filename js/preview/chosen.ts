// How a drop or a picker's choice becomes a source.

import { MAX_ARTIFACT_FILES } from "../generated/names.ts";
import type { FolderSource, PreviewSource, SourceLoader, TarballSource } from "./source.ts";
import { Turns } from "./turns.ts";

export type OnSource = (source: PreviewSource | SourceLoader) => void;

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

/** The engine may take a folder that is named by a hash for the whole artifact, so its files are counted apart. */
const mayBeArtifact = (path: string) => /^[^/]{64}\/$/.test(path);

/** Stops one file past the cap, which is all that the engine needs to refuse the folder. */
function listing(name: string, root: () => AsyncIterable<FileSystemEntry[]> | FileSystemEntry[][]): SourceLoader {
  return async (signal, onListed) => {
    const files: [string, File][] = [];
    const turns = new Turns();
    onListed(0, name);
    const pending = [{ prefix: "", batches: root(), count: { files: 0 } }];
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const { prefix, batches, count } = folder;
      if (count.files > MAX_ARTIFACT_FILES) continue;
      for await (const batch of batches) {
        signal.throwIfAborted();
        for (const entry of batch.filter(isFolder)) {
          const path = `${prefix}${entry.name}/`;
          pending.push({ prefix: path, batches: batchesOf(entry), count: mayBeArtifact(path) ? { files: 0 } : count });
        }
        const entries = batch.filter(isFile).slice(0, MAX_ARTIFACT_FILES + 1 - count.files);
        for await (const handful of turns.handfuls(entries)) {
          const opening = handful.map(async (entry) => {
            files.push([prefix + entry.name, await ask<File>(entry.fullPath, entry.file.bind(entry))]);
          });
          await Promise.all(opening);
        }
        onListed(files.length);
        count.files += entries.length;
        if (count.files > MAX_ARTIFACT_FILES) break;
      }
    }
    return { name, files };
  };
}

/** Call this while the drop event runs: the browser empties `transfer` afterwards. */
function fromDrop(transfer: DataTransfer): PreviewSource | SourceLoader | undefined {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  // Several things at once are what a folder holds, dragged out of it.
  if (entries.length > 1) return listing("", () => [entries]);
  const [entry] = entries;
  if (entry && isFolder(entry)) return listing(entry.name, () => batchesOf(entry));
  const [file] = transfer.files;
  return file && fromFile(file);
}

interface DropTarget {
  onSource: OnSource;
  /** Whether a drop here is taken. One that is not goes to no place around this one either. */
  isOpen?: () => boolean;
  /** Told whether files that would be taken are above the place. */
  onHover?: (isOver: boolean) => void;
}

export function takeDrops(place: HTMLElement, { onSource, isOpen = () => true, onHover }: DropTarget): void {
  const claim = (event: DragEvent): DataTransfer | undefined => {
    const transfer = event.dataTransfer;
    // A place inside this one has had the event first.
    const isMine = !event.defaultPrevented && transfer?.types.includes("Files") === true;
    onHover?.(isMine && isOpen() && event.type !== "drop");
    if (!isMine) return undefined;
    event.preventDefault();
    transfer.dropEffect = isOpen() ? "copy" : "none";
    return isOpen() ? transfer : undefined;
  };
  place.addEventListener("dragenter", claim);
  place.addEventListener("dragover", claim);
  place.addEventListener("dragleave", () => onHover?.(false));
  place.addEventListener("drop", (event) => {
    const transfer = claim(event);
    const source = transfer && fromDrop(transfer);
    if (source) onSource(source);
  });
}
