// What is held after many validations, and after a huge one.

import { validate, validateDocument } from "@renox/artifact";
import { artifact, edited, withPolicy } from "../fixture.js";
import { collect, wasmBytes } from "./spy.js";

const [policy, ...others] = [withPolicy(), artifact(), edited((manifest) => manifest.routes.push({}))];

async function heldAfter(count) {
  for (let index = 0; index < count; index++) await validate(index % 50 === 0 ? policy : others[index % 2]);
  await collect();
  return { wasm: wasmBytes(), heap: process.memoryUsage().heapUsed };
}

const [warm, later] = [await heldAfter(2000), await heldAfter(10_000)];
validateDocument("route-table", " ".repeat(100 << 20));
const peak = wasmBytes();
console.log(JSON.stringify({ warm, later, peak, afterHuge: await heldAfter(1) }));
