// A file tree as the engine sees it: names, sizes and digests at once, and bytes when a rule asks for them.

import { platform } from "#platform";

export type Irregular = "link" | "special" | "shared-file" | "name-not-utf8" | "folder-too-deep";

/** What a reader learnt besides the regular files. */
export interface Origin {
  folderName?: string | undefined;
  irregular: [path: string, kind: Irregular][];
  sentBytes?: number;
}

export const DIGEST_BYTES = 32;

export class Source {
  readonly paths: string[];
  readonly sizes: Float64Array;
  readonly origin: Origin;
  /** Zeros for a file that the engine is to hash. */
  digests: Uint8Array;
  /** A hole for a file that was hashed and let go. */
  contents: (Uint8Array | undefined)[];
  /** Set once a pool's thread has accepted it, which spares the caller's thread a check of its own. */
  isAccepted = false;

  constructor(paths: string[], sizes: ArrayLike<number>, contents: (Uint8Array | undefined)[], origin: Origin) {
    this.paths = paths;
    this.sizes = new Float64Array(sizes);
    this.contents = contents;
    this.origin = origin;
    this.digests = new Uint8Array(paths.length * DIGEST_BYTES);
  }

  get totalBytes(): number {
    return this.sizes.reduce((sum, size) => sum + size, 0);
  }

  joinedPaths(): string {
    return this.paths.join("");
  }

  pathLengths(): Uint32Array {
    return new Uint32Array(this.paths.map((path) => path.length));
  }

  read(index: number): Uint8Array | undefined {
    return this.contents[index];
  }

  /** Hashes a file on this thread, if the host can. */
  hash(index: number, bytes: Uint8Array): boolean {
    platform.sha256?.(bytes, this.digests, index * DIGEST_BYTES);
    return platform.sha256 !== undefined;
  }

  hashAll(): this {
    this.contents.forEach((bytes, index) => {
      if (bytes) this.hash(index, bytes);
    });
    return this;
  }

  /** Lets go of the caller's bytes, for a tree of which only the digests matter. */
  detach(): void {
    this.contents = this.contents.map((bytes, index) =>
      !bytes || this.hash(index, bytes) ? undefined : new Uint8Array(bytes),
    );
  }

  toMap(): Map<string, Uint8Array> {
    const files = new Map<string, Uint8Array>();
    this.paths.forEach((path, index) => {
      const bytes = this.contents[index];
      if (bytes) files.set(path, bytes);
    });
    return files;
  }
}
