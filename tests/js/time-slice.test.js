import assert from "node:assert/strict";
import { test } from "./support/expect.js";
import { importSource } from "./support/import-source.js";

const { TimeSlice } = await importSource("js/time-slice.ts");

test("work goes on while its slice lasts", () => {
  assert.equal(new TimeSlice(60_000).yieldIfSpent(), undefined);
});

test("those who share a spent slice wait for one turn of the event loop", async () => {
  const slice = new TimeSlice(-1);
  const turn = slice.yieldIfSpent();
  assert.equal(slice.yieldIfSpent(), turn);
  await turn;
  assert.notEqual(slice.yieldIfSpent(), turn);
});

test("a timer fires during work that yields, whatever the runtime lacks", async () => {
  const { setImmediate, MessageChannel } = globalThis;
  for (const lacking of [{}, { setImmediate: undefined }, { setImmediate: undefined, MessageChannel: undefined }]) {
    const [slice, timer] = [new TimeSlice(-1), AbortSignal.timeout(1)];
    let turns = 0;
    for (; !timer.aborted && turns < 100_000; turns++) {
      Object.assign(globalThis, lacking);
      const turn = slice.yieldIfSpent();
      Object.assign(globalThis, { setImmediate, MessageChannel });
      await turn;
    }
    assert.ok(timer.aborted, `not after ${turns} turns`);
  }
});
