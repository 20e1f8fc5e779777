import {
  CONTRACT_OPTIONS,
  READ_OPTIONS,
  callJson,
  checkOptions,
  readShallow,
  toRequest
} from "./shared-M2FY7GAY.js";

// js/diff.ts
function together([active, next]) {
  const sum = (key) => (active?.[key] ?? 0) + (next?.[key] ?? 0);
  const isTotalKnown = active?.totalBytes !== void 0 && next?.totalBytes !== void 0;
  return {
    phase: "read",
    bytes: sum("bytes"),
    files: sum("files"),
    ...isTotalKnown && { totalBytes: sum("totalBytes") }
  };
}
var DIFF_OPTIONS = { ...CONTRACT_OPTIONS, ...READ_OPTIONS };
async function readSides(active, next, reading) {
  if (active === null) return [await readShallow(next, reading, "next")];
  const { signal, onProgress } = reading;
  const [refusal, progress] = [new AbortController(), []];
  const readSide = (input, side, name) => {
    const onSideProgress = (latest) => {
      progress[side] = latest;
      onProgress?.(together(progress));
    };
    const either = signal ? AbortSignal.any([signal, refusal.signal]) : refusal.signal;
    return readShallow(input, { ...reading, signal: either, onProgress: onSideProgress }, name);
  };
  const [readingActive, readingNext] = [readSide(active, 0, "active"), readSide(next, 1, "next")];
  readingActive.catch((error) => refusal.abort(error));
  readingNext.catch(() => {
  });
  return [await readingActive, await readingNext];
}
async function diff(active, next, options) {
  const { contract, ...reading } = checkOptions(options, DIFF_OPTIONS);
  const [[first, second], request] = [await readSides(active, next, reading), toRequest({ contract })];
  return callJson((api) => second ? api.diff(first, second, request) : api.diffFirst(first, request));
}

export {
  DIFF_OPTIONS,
  readSides,
  diff
};
