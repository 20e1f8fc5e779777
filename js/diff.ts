// What deploying an artifact would change.

import { checkOptions } from "./arguments.ts";
import { callJson } from "./engine/engine.ts";
import type { Reading } from "./input/pace.ts";
import { readShallow } from "./input/read.ts";
import type { Source } from "./input/source.ts";
import { CONTRACT_OPTIONS, READ_OPTIONS, toRequest } from "./options.ts";
import type { ContractOptions, Diff, DiffSide, Input, Progress, ReadOptions } from "./types.ts";

function together([active, next]: Progress[]): Progress {
  const sum = (key: "bytes" | "totalBytes" | "files") => (active?.[key] ?? 0) + (next?.[key] ?? 0);
  const isTotalKnown = active?.totalBytes !== undefined && next?.totalBytes !== undefined;
  return {
    phase: "read",
    bytes: sum("bytes"),
    files: sum("files"),
    ...(isTotalKnown && { totalBytes: sum("totalBytes") }),
  };
}

/** @internal */
export const DIFF_OPTIONS = { ...CONTRACT_OPTIONS, ...READ_OPTIONS };

/** @internal A first deployment has only its next side. */
export async function readSides(
  active: Input | null,
  next: Input,
  reading: Reading,
): Promise<[Source] | [Source, Source]> {
  if (active === null) return [await readShallow(next, reading, "next")];
  const { signal, onProgress } = reading;
  const [refusal, progress] = [new AbortController(), [] as Progress[]];
  const readSide = (input: Input, side: number, name: string) => {
    const onSideProgress = (latest: Progress) => {
      progress[side] = latest;
      onProgress?.(together(progress));
    };
    const either = signal ? AbortSignal.any([signal, refusal.signal]) : refusal.signal;
    return readShallow(input, { ...reading, signal: either, onProgress: onSideProgress }, name);
  };
  // Both start at once, since a file map may change after the call. The active side's refusal always comes first.
  const [readingActive, readingNext] = [readSide(active, 0, "active"), readSide(next, 1, "next")];
  readingActive.catch((error) => refusal.abort(error));
  readingNext.catch(() => {});
  return [await readingActive, await readingNext];
}

type DiffOptions = ReadOptions & ContractOptions;

/**
 * What deploying `next` over `active` changes, for a reviewer; it runs nothing. With null for `active`, it reviews a
 * first deployment. Throws `RejectedError` if either is invalid.
 */
export function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
export function diff(active: Input | null, next: Input, options?: DiffOptions): Promise<Diff<DiffSide | null>>;
// Last too, since `ReturnType` and `Parameters` read the last signature.
export function diff(active: Input, next: Input, options?: DiffOptions): Promise<Diff>;
export async function diff(active: Input | null, next: Input, options?: DiffOptions): Promise<Diff<DiffSide | null>> {
  const { contract, ...reading } = checkOptions(options, DIFF_OPTIONS);
  const [[first, second], request] = [await readSides(active, next, reading), toRequest({ contract })];
  return callJson((api) => (second ? api.diff(first, second, request) : api.diffFirst(first, request)));
}
