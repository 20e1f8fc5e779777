// Compiles the bindings to pkg/engine.wasm and pkg/cedar.wasm, each with its JavaScript glue.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { output, root, run } from "./run.ts";

export type WasmName = "engine" | "cedar";

const TARGET = "wasm32-unknown-unknown";

const BUILDS: Record<WasmName, { profile: string; stackBytes: number }> = {
  engine: { profile: "wasm", stackBytes: 512 << 10 },
  // Counted limits bound Cedar's recursion; this leaves it stack to spare.
  cedar: { profile: "wasm-small", stackBytes: 8 << 20 },
};

/**
 * A tool's newest dependencies may need a newer compiler than ours, so its own lock file comes first. A registry mirror
 * may lack a locked version, though.
 */
function cargoInstall(...args: string[]): void {
  try {
    run("cargo", ["install", "--locked", ...args]);
  } catch {
    run("cargo", ["install", ...args]);
  }
}

export function installTools(): void {
  if (!output("rustup", ["target", "list", "--installed"]).includes(TARGET)) run("rustup", ["target", "add", TARGET]);

  // The command must be of exactly the crate's version.
  const version = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"))?.[1];
  if (!output("wasm-bindgen", ["--version"]).includes(`${version}`)) {
    cargoInstall(`wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen");
  }
}

export async function buildWasm(name: WasmName): Promise<void> {
  const { profile, stackBytes } = BUILDS[name];
  const folder = join(root, "target/bindgen", name);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registries = output("find", [join(cargoHome, "registry/src"), "-mindepth", "1", "-maxdepth", "1"])
    .split("\n")
    .filter(Boolean);
  const flags = [
    "-Ctarget-feature=+simd128",
    `-Clink-arg=-zstack-size=${stackBytes}`,
    // Panic messages name source files, and the build machine's folders are nobody's business.
    `--remap-path-prefix=${root}=.`,
    ...registries.map((registry) => `--remap-path-prefix=${registry}=crates`),
  ];
  run(
    "cargo",
    ["build", "--locked", "--package", `renox-artifact-wasm-${name}`, "--target", TARGET, "--profile", profile],
    { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  );
  const compiled = join(root, "target", TARGET, profile, `renox_artifact_wasm_${name}.wasm`);
  run("wasm-bindgen", [compiled, "--target", "web", "--out-dir", folder, "--out-name", name]);
  const features = [
    "simd",
    "bulk-memory",
    "bulk-memory-opt",
    "reference-types",
    "sign-ext",
    "multivalue",
    "nontrapping-float-to-int",
  ];
  run("wasm-opt", [
    join(folder, `${name}_bg.wasm`),
    name === "engine" ? "-O3" : "-Os",
    "--zero-filled-memory",
    // Similar functions side by side compress better.
    "--reorder-functions-by-name",
    // Huge inlined functions take an optimising compiler so long that Node waits for it at exit. Left apart, the
    // engine's also compress better.
    `--one-caller-inline-max-function-size=${name === "engine" ? 15 : 100}`,
    "--strip-producers",
    "--strip-debug",
    ...features.map((feature) => `--enable-${feature}`),
    "-o",
    join(root, `pkg/${name}.wasm`),
  ]);
  await wrapGlue(name, folder);
}

/** wasm-bindgen keeps its instance in module-level state. Inside a function, each call makes an instance of its own. */
export async function wrapGlue(name: WasmName, folder: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "./${name}.js";`, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    format: "iife",
    globalName: "glue",
    write: false,
    logLevel: "error",
  });
  const glue = join(root, "pkg/glue");
  mkdirSync(glue, { recursive: true });
  writeFileSync(
    join(glue, `${name}.js`),
    `export function createGlue(host) {\n${outputFiles[0]?.text}return glue;\n}\n`,
  );
  writeFileSync(join(glue, `${name}-exports.d.ts`), readFileSync(join(folder, `${name}.d.ts`)));
  writeFileSync(
    join(glue, `${name}.d.ts`),
    `export type Glue = typeof import("./${name}-exports.js");\nexport function createGlue(host: object): Glue;\n`,
  );
}
