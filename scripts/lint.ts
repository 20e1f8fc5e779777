// `npm run lint`: formatting, lints and types of all code.

import { selectionOf, WASM_NAMES } from "./build-wasm.ts";
import { installWasmTools } from "./programs.ts";
import { run } from "./run.ts";

const clippy = (...selection: string[]) =>
  run("cargo", ["clippy", "--locked", ...selection, "--", "--deny", "warnings"]);

run("biome", ["ci", "--error-on-warnings", "."]);
run("tsc", []);
run("cargo", ["fmt", "--all", "--check"]);
clippy("--workspace", "--all-targets");
// With the examples, the dependencies have the features that clippy has just compiled them with.
run("cargo", ["doc", "--locked", "--no-deps", "--workspace", "--lib", "--examples"], {
  RUSTDOCFLAGS: "--deny warnings",
});
// The two tools. The generator also takes the engine without its default features.
clippy("--package", "renox-artifact-generate", "--package", "renox-artifact-wasm-tools", "--features", "run");
installWasmTools();
clippy(...selectionOf(...WASM_NAMES));
