// A browser may ask another process about each file it opens or sends, and wait. Over 10,000 files that takes seconds,
// so such work is done a few files at a time, with a turn for the page in between.

const FILES_AT_A_TIME = 16;
const TURN_MS = 10;

/** A message, not a timer, which a tab in the background would slow to one a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

export class Turns {
  #due = performance.now() + TURN_MS;

  async *handfuls<T>(items: readonly T[]): AsyncGenerator<T[]> {
    for (let start = 0; start < items.length; start += FILES_AT_A_TIME) {
      if (performance.now() > this.#due) {
        await nextTask();
        this.#due = performance.now() + TURN_MS;
      }
      yield items.slice(start, start + FILES_AT_A_TIME);
    }
  }
}
