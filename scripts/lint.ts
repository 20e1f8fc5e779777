// `npm run lint`: formatting, lints and types of all code.

import { run } from "./run.ts";

const clippy = (...selection: string[]) =>
  run("cargo", ["clippy", "--locked", ...selection, "--", "--deny", "warnings"]);

run("biome", ["ci", "--error-on-warnings", "."]);
run("tsc", []);
run("cargo", ["fmt", "--check"]);
run("cargo", ["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
clippy("--all-targets");
clippy("--no-default-features");
run("rustup", ["target", "add", "wasm32-unknown-unknown"]);
for (const feature of ["wasm", "wasm-cedar"])
  clippy("--target", "wasm32-unknown-unknown", "--no-default-features", "--features", feature);
run("cargo", ["doc", "--locked", "--no-deps"], { RUSTDOCFLAGS: "--deny warnings" });
