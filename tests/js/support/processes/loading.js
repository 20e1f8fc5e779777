// The wasm that each of a series of artifacts causes to be loaded, as gzipped sizes.

import { gzipSync } from "node:zlib";
import { validate } from "@renox/artifact";
import { artifact, withPolicy } from "../fixture.js";
import { compiled } from "./spy.js";

const loaded = [];
for (const [files, options] of [[artifact()], [withPolicy(), { deep: false }], [withPolicy()], [withPolicy()]]) {
  await validate(files, options);
  loaded.push(compiled.splice(0).map((bytes) => gzipSync(bytes, { level: 9 }).length));
}
console.log(JSON.stringify(loaded));
