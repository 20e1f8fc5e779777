import {
  CONTRACT_OPTIONS,
  READ_OPTIONS,
  aTier,
  call,
  callAsync,
  callJson,
  checkOptions,
  read,
  toRequest
} from "./shared-3VIE5HF2.js";

// js/review.ts
function readShallow(input, options, name) {
  return read(input, toRequest({ deep: false }), "shallow", options, name);
}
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
async function inspect(input, options) {
  const { tier, contract } = checkOptions(options, { tier: aTier, ...CONTRACT_OPTIONS, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, toRequest({ tier, contract })));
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
async function listing(input, options) {
  const source = await readShallow(input, checkOptions(options, READ_OPTIONS));
  return call((api) => api.listing(source));
}
async function cedarSchema(input, options) {
  const request = toRequest({ contract: checkOptions(options, { ...CONTRACT_OPTIONS, ...READ_OPTIONS }).contract });
  const source = await read(input, request, "deep", options);
  return callAsync((api) => api.cedarSchema(source, request));
}

export {
  inspect,
  DIFF_OPTIONS,
  readSides,
  diff,
  listing,
  cedarSchema
};
