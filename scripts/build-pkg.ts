// `npm run build:pkg`: installs the wasm tools, then rebuilds pkg/ and all else that is generated.

import { buildWasm } from "./build-wasm.ts";
import { bundleAll } from "./bundle.ts";
import { recordFingerprint } from "./fingerprint.ts";
import { generate } from "./generate.ts";

await generate();
await buildWasm();
await bundleAll();
recordFingerprint();
