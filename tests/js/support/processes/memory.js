// What is held after many validations, and after a huge one.

import { validate, validateDocument } from "@renox/artifact";
import { artifact, edited, withPolicy } from "../fixture.js";
import { collect, wasmBytes, wasmBytesAfter } from "./spy.js";

const [policy, ...others] = [withPolicy(), artifact(), edited((manifest) => manifest.routes.push({}))];

// Bun's collector takes any stale word on the stack, or in a running compiler, for a reference. So one collection can
// miss garbage, and only the least of several readings shows what is really held.
async function heldAfter(count) {
  const held = { wasm: Number.POSITIVE_INFINITY, heap: Number.POSITIVE_INFINITY };
  for (let index = 0; index < count; index++) await validate(index % 50 === 0 ? policy : others[index % 2]);
  for (let reading = 0; reading < 10; reading++) {
    await validate(others[0]);
    await collect();
    held.wasm = Math.min(held.wasm, wasmBytes());
    held.heap = Math.min(held.heap, process.memoryUsage().heapUsed);
  }
  return held;
}

const [warm, later] = [await heldAfter(2000), await heldAfter(10_000)];
const peak = wasmBytesAfter(() => validateDocument("route-table", " ".repeat(100 << 20)));
console.log(JSON.stringify({ warm, later, peak, afterHuge: await heldAfter(1) }));
