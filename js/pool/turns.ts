// Shares the caller's thread between all the inputs that pools are reading, and its event loop.

import { setImmediate } from "node:timers/promises";

/** No step starts later than this after the event loop last ran. */
const TURN_MS = 8;

let turnEndsAt = 0;
let nextTurn: Promise<void> | undefined;

function beginTurn(): void {
  nextTurn = undefined;
  turnEndsAt = performance.now() + TURN_MS;
}

/** Those that a turn did not reach come first in the next, so a large input does not delay a small one by much. */
export async function inTurn<T>(step: () => T): Promise<T> {
  while (performance.now() > turnEndsAt) {
    nextTurn ??= setImmediate().then(beginTurn);
    await nextTurn;
  }
  return step();
}
