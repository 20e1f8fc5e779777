// `npm run lint`: formatting, lints and types of all code.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { selectionOf, WASM_NAMES } from "./build-wasm.ts";
import { installWasmTools } from "./programs.ts";
import { capture, root, run } from "./run.ts";

const clippy = (...selection: string[]) =>
  run("cargo", ["clippy", "--locked", ...selection, "--", "--deny", "warnings"]);

/** `cargo fmt` would miss the rules, whose modules a macro declares. */
function rustFiles(): string[] {
  const listed = capture("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.rs"]);
  return listed.split("\0").filter((path) => path !== "" && existsSync(join(root, path)));
}

run("biome", ["ci", "--error-on-warnings", "."]);
run("tsc", []);
run("rustfmt", ["--check", "--edition", "2024", ...rustFiles()]);
clippy("--workspace", "--all-targets");
// With the examples, the dependencies have the features that clippy has just compiled them with.
run("cargo", ["doc", "--locked", "--no-deps", "--workspace", "--lib", "--examples"], {
  RUSTDOCFLAGS: "--deny warnings",
});
// The two tools. The generator also takes the engine without its default features.
clippy("--package", "renox-artifact-generate", "--package", "renox-artifact-bindgen", "--features", "run");
installWasmTools();
clippy(...selectionOf(...WASM_NAMES));
