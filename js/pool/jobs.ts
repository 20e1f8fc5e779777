// What a pool sends to its threads.

import type { Active } from "../active.ts";
import { MAX_DATABASE_BYTES } from "../generated/names.ts";
import { copySteps } from "../input/pace.ts";
import { Source } from "../input/source.ts";
import type { WasmName } from "../platform/platform.ts";
import { inTurn } from "./turns.ts";

export type Operation = "validate" | "preflight" | "diff";

/** A source with its files in one buffer, which moves to a thread at no cost. */
export interface Parcel extends Pick<Source, "paths" | "sizes" | "origin" | "digests"> {
  /** Where each file that was kept starts and ends in `bytes`. */
  spans: ([start: number, end: number] | undefined)[];
  bytes: Uint8Array<ArrayBuffer>;
}

/** What is already deployed, for a preflight. */
export interface Deployed {
  /** Absent if the active deployment has files. Those are sent as the first of the job's `inputs`. */
  active?: Exclude<Active, Source>;
  database?: Uint8Array | undefined;
}

export interface Job extends Deployed {
  operation: Operation;
  inputs: Parcel[];
  options: object;
  /** Compiled once for all threads, which then need no file of the package. */
  modules: [WasmName, WebAssembly.Module][];
}

/** A job as its thread gets it. */
export interface SentJob extends Job {
  /** In shared memory. It is set to 1 when the job is aborted. */
  abortFlag: Int32Array;
}

/** Copies, since the source may be an opened artifact's. */
export async function toParcel({ contents, ...fields }: Source): Promise<Parcel> {
  const bytes = new Uint8Array(contents.reduce((sum, content) => sum + (content?.length ?? 0), 0));
  const spans: Parcel["spans"] = [];
  let end = 0;
  for (const content of contents) {
    const start = end;
    end += content?.length ?? 0;
    spans.push(content && [start, end]);
    if (content) for (const step of copySteps(content, bytes, start)) await inTurn(step);
  }
  return { ...fields, spans, bytes };
}

/** Copies the database into shared memory. A file over the cap is not copied: the engine refuses it for its length. */
export async function toShared(database: Uint8Array): Promise<Uint8Array> {
  const shared = new Uint8Array(new SharedArrayBuffer(Math.min(database.length, MAX_DATABASE_BYTES + 1)));
  if (database.length <= MAX_DATABASE_BYTES) for (const step of copySteps(database, shared)) await inTurn(step);
  return shared;
}

export function fromParcel({ spans, bytes, ...fields }: Parcel): Source {
  const contents = spans.map((span) => span && bytes.subarray(...span));
  return Object.assign(new Source(fields.paths, fields.sizes, contents, fields.origin), fields);
}
