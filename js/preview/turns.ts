// A browser may ask another process about each file it opens or sends, and wait. Over 10,000 files that takes seconds,
// so such work is done a few files at a time, with a turn for the page in between.

import { TimeSlice } from "../time-slice.ts";

const FILES_AT_A_TIME = 16;
const TURN_MS = 10;

export class Turns {
  readonly #turn = new TimeSlice(TURN_MS);

  async *handfuls<T>(items: readonly T[]): AsyncGenerator<T[]> {
    for (let start = 0; start < items.length; start += FILES_AT_A_TIME) {
      await this.#turn.yieldIfSpent();
      yield items.slice(start, start + FILES_AT_A_TIME);
    }
  }
}
