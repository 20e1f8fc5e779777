// What a pool sends to its threads.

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

export interface Job {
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

export function fromParcel({ spans, bytes, ...fields }: Parcel): Source {
  const contents = spans.map((span) => span && bytes.subarray(...span));
  return Object.assign(new Source(fields.paths, fields.sizes, contents, fields.origin), fields);
}
