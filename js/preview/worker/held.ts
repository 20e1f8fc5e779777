// A source in the worker. It is read once, and its bytes serve every later call.

import { type Artifact, Folder, open, type Progress } from "../../index.ts";
import { type Role, type ToWorker, UnreadableError } from "../protocol.ts";

export type OnProgress = (progress: Progress) => void;

async function readFailureOf(file: Blob): Promise<unknown> {
  const [read] = await Promise.allSettled([file.slice(0, 1).arrayBuffer()]);
  return read.status === "rejected" ? read.reason : undefined;
}

export class Held {
  readonly source: Extract<ToWorker, { source: unknown }>["source"];
  readonly #role: Role;
  #artifact: Promise<Artifact> | undefined;

  constructor(role: Role, source: Held["source"]) {
    this.#role = role;
    this.source = source;
  }

  get input(): Blob | Folder {
    return "tarball" in this.source ? this.source.tarball : new Folder(this.source.name, this.source.files);
  }

  /** Rejects with `RejectedError` for an input that cannot be read whole. */
  read(onProgress: OnProgress): Promise<Artifact> {
    this.#artifact ??= this.#open(onProgress);
    return this.#artifact;
  }

  async #open(onProgress: OnProgress): Promise<Artifact> {
    const { input } = this;
    try {
      return await open(input, { keepFiles: this.#role === "next", onProgress });
    } catch (error) {
      // A stream does not say that its file is unreadable, so the file itself is asked.
      const reason = input instanceof Blob ? await readFailureOf(input) : error;
      throw reason instanceof DOMException ? new UnreadableError(this.#role) : error;
    }
  }
}
