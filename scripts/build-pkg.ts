// `npm run build:pkg`: installs the wasm tools, then rebuilds pkg/ and all else that is generated from the engine.
// `--skip-cedar` keeps the Cedar wasm, which takes minutes; the result is then marked stale.

import { buildWasm, installTools } from "./build-wasm.ts";
import { bundleAll } from "./bundle.ts";
import { recordFingerprint } from "./fingerprint.ts";
import { generate } from "./generate.ts";

const isWhole = !process.argv.includes("--skip-cedar");

installTools();
await buildWasm("engine");
if (isWhole) await buildWasm("cedar");
await generate();
await bundleAll();
if (isWhole) recordFingerprint();
