// A source in the worker. It is read once, and its bytes serve every later call.

import { type Artifact, Folder, open, type Progress } from "../../index.ts";
import type { Role, ToWorker } from "../protocol.ts";

export type OnProgress = (progress: Progress) => void;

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
    this.#artifact ??= open(this.input, { keepFiles: this.#role === "next", onProgress });
    return this.#artifact;
  }
}
