// How often wasm memory grows while small objects pile up in it.

import { createHostTable } from "@renox/artifact";
import { json, routeTable } from "../fixture.js";
import { wasmBytes } from "./spy.js";

const [text, tables, sizes] = [json(routeTable()), [], new Set()];
while (wasmBytes() < 16 << 20) {
  tables.push(createHostTable(text));
  sizes.add(wasmBytes());
}
console.log(sizes.size);
