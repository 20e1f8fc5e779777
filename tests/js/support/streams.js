// Senders, and a thread, that take their time.

/** A stream that gives `chunks`, then stalls. It is pulled only on demand, and records what happens to it. */
export function watched(chunks) {
  const log = { pulls: 0, cancels: [] };
  const pull = (controller) => {
    const chunk = chunks[log.pulls++];
    return chunk ? controller.enqueue(chunk) : new Promise(() => {});
  };
  const cancel = (reason) => void log.cancels.push(reason);
  return [new ReadableStream({ pull, cancel }, { highWaterMark: 0 }), log];
}

/** Blocks the thread, as a costly call does. */
export const hold = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
