// The example endpoint under Bun or Node. It prints its address, then a `Sample` every second.

import { serve } from "srvx";
import example from "../../docs/examples/upload-server.ts";

export interface Sample {
  /** The longest time since the last sample in which no timer could run. */
  blockMs: number;
  residentMiB: number;
}

const { hostname, port, fetch, ...bun } = example;
const server = await serve({ hostname, port, fetch, bun, silent: true, gracefulShutdown: false }).ready();
console.log(server.url);

let [lastBeat, blockMs] = [performance.now(), 0];
setInterval(() => {
  blockMs = Math.max(blockMs, performance.now() - lastBeat);
  lastBeat = performance.now();
}, 1);
setInterval(() => {
  console.log(JSON.stringify({ blockMs, residentMiB: process.memoryUsage.rss() / 2 ** 20 } satisfies Sample));
  blockMs = 0;
}, 1000);
