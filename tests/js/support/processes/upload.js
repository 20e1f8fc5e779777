// The peak memory that reading the tarball on standard input adds to a process that has already read a small one.

import { pack, validate } from "@renox/artifact";
import { artifact } from "../fixture.js";

await validate(pack(artifact(), { gzip: true }));
const before = process.memoryUsage.rss();
let peak = before;
const onProgress = () => {
  peak = Math.max(peak, process.memoryUsage.rss());
};
const { ok, sizeBytes } = await validate(process.stdin, { onProgress });
console.log(JSON.stringify({ ok, sizeBytes, addedBytes: peak - before }));
