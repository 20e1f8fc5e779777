// Shares the caller's thread between all the inputs that pools are reading, and its event loop.

import { TimeSlice } from "../time-slice.ts";

/** No step starts later than this after the event loop last ran. */
const TURN_MS = 8;

const turn = new TimeSlice(TURN_MS);

/** Those that a turn did not reach come first in the next, so a large input does not delay a small one by much. */
export async function inTurn<T>(step: () => T): Promise<T> {
  for (let wait = turn.yieldIfSpent(); wait; wait = turn.yieldIfSpent()) await wait;
  return step();
}
