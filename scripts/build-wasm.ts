// Compiles each binding in crates/ to a wasm file of pkg/, with its JavaScript glue.
// Run by itself, it only fills target/, so that it can work while the tests read pkg/.

import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { hashOf } from "./fingerprint.ts";
import { installWasmTools, WASM_TARGET } from "./programs.ts";
import { capture, root, runAsync } from "./run.ts";

interface Build {
  /** A profile of Cargo.toml. Builds of one profile share their compiled dependencies. */
  profile: string;
  stackBytes: number;
  /** Further arguments of rustc, for every crate. */
  compile?: string[];
  /** Arguments of wasm-opt. */
  optimise: string[];
  /** Whether the file is made to count its own work. */
  isMetered?: boolean;
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  repository: string | null;
  authors: string[];
  /** Null for this repository's own crates. */
  source: string | null;
  manifest_path: string;
}

/** Huge inlined functions take an optimising compiler so long that Node waits for it at exit. */
const inlineUpTo = (size: number) => `--one-caller-inline-max-function-size=${size}`;

/** A cold run compiles each function that it calls, whole, with all that was inlined into it and may never run. */
const KEEP_LARGE_FUNCTIONS_APART = "-Cllvm-args=-inline-max-stacksize=96";

/** By the name of the file. Its binding is crates/wasm-<name>. */
const BUILDS = {
  engine: {
    profile: "wasm",
    stackBytes: 512 << 10,
    compile: [KEEP_LARGE_FUNCTIONS_APART],
    optimise: ["-O3", inlineUpTo(15)],
  },
  // Counted limits bound Cedar's recursion; this leaves it stack to spare.
  cedar: { profile: "wasm-small", stackBytes: 8 << 20, optimise: ["-Os", inlineUpTo(100)] },
  // Nothing bounds oxc's recursion. With this much, the host's own call stack runs out first.
  preflight: {
    profile: "wasm-fast",
    stackBytes: 16 << 20,
    compile: [KEEP_LARGE_FUNCTIONS_APART],
    optimise: ["-O3", "--low-memory-unused", inlineUpTo(15)],
    isMetered: true,
  },
} satisfies Record<string, Build>;

export type WasmName = keyof typeof BUILDS;
export const WASM_NAMES = Object.keys(BUILDS) as WasmName[];

const FEATURES = "simd bulk-memory bulk-memory-opt reference-types sign-ext multivalue nontrapping-float-to-int";
const ALWAYS = ["--zero-filled-memory", ...FEATURES.split(" ").map((feature) => `--enable-${feature}`)];
/** Similar functions side by side compress better. Their names can go once they are in order. */
const ORDER_AND_STRIP = ["--reorder-functions-by-name", "--strip-producers", "--strip-debug"];

const stagingOf = (name: WasmName) => join(root, "target/bindgen", name);

/** The arguments with which cargo selects bindings. */
export function selectionOf(...names: WasmName[]): string[] {
  return [...names.flatMap((name) => ["--package", `renox-artifact-wasm-${name}`]), "--target", WASM_TARGET];
}

/** The crates from a registry that the workspace uses. Asking for them downloads them. */
export function publishedCrates(): Crate[] {
  const query = ["metadata", "--locked", "--quiet", "--format-version", "1", "--filter-platform", WASM_TARGET];
  return (JSON.parse(capture("cargo", query)).packages as Crate[]).filter((crate) => crate.source !== null);
}

/** The arguments of rustc that every build has. */
function compilerFlags(): string[] {
  const registries = new Set(publishedCrates().map((crate) => dirname(dirname(crate.manifest_path))));
  return [
    "-Ctarget-feature=+simd128",
    // Panic messages name source files, and the build machine's folders are nobody's business.
    `--remap-path-prefix=${root}=.`,
    ...Array.from(registries, (registry) => `--remap-path-prefix=${registry}=crates`),
  ];
}

async function compile(name: WasmName, flags: string[]): Promise<void> {
  const { profile, stackBytes, compile = [], optimise, isMetered }: Build = BUILDS[name];
  const stack = `-Clink-arg=-zstack-size=${stackBytes}`;
  await runAsync("cargo", ["rustc", "--locked", ...selectionOf(name), "--profile", profile, "--", stack], {
    CARGO_ENCODED_RUSTFLAGS: [...flags, ...compile].join("\x1f"),
  });

  const compiled = join(root, "target", WASM_TARGET, profile, `renox_artifact_wasm_${name}.wasm`);
  const [folder, finished] = [stagingOf(name), join(stagingOf(name), `${name}.wasm`)];
  const modified = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [compiled, import.meta.filename, join(root, "crates/wasm-tools/src/meter.rs")];
  if (modified(finished) > Math.max(...inputs.map(modified))) return;
  const tool = ["run", "--locked", "--package", "renox-artifact-wasm-tools", "--features", "run", "--"];
  // It keeps the names of its functions, which a profiler needs too.
  const named = join(folder, "named.wasm");
  await runAsync("cargo", [...tool, "bindgen", compiled, folder, name]);
  await runAsync("wasm-opt", [join(folder, `${name}_bg.wasm`), ...optimise, ...ALWAYS, "--debuginfo", "-o", named]);
  // After optimising, so that a call that has been inlined costs no tick.
  if (isMetered) await runAsync("cargo", [...tool, "meter", named, named]);
  await runAsync("wasm-opt", [named, ...ORDER_AND_STRIP, ...ALWAYS, "-o", finished]);
}

/** All at once, since linking and wasm-opt each use one core. */
async function compileAll(names: WasmName[]): Promise<void> {
  installWasmTools();
  const flags = compilerFlags();
  const outcomes = await Promise.allSettled(names.map((name) => compile(name, flags)));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Covers what a wasm file is built from and what pkg/ has of it, so it changes with either. */
function stampOf(name: WasmName): string {
  const listing = ["--edges", "normal,build", "--prefix", "none", "--format", "{p} {f}"];
  const crates = capture("cargo", ["tree", "--locked", "--quiet", ...selectionOf(name), ...listing]);
  const own = Array.from(
    crates.matchAll(/^renox-\S+ \S+ \((.+?)\)/gm),
    ([, folder = ""]) => relative(root, folder) || "src",
  );
  const tools = capture("rustc", ["--version"]) + capture("wasm-opt", ["--version"]);
  const outputs = [`pkg/${name}.wasm`, `pkg/glue/${name}.js`].filter((path) => existsSync(join(root, path)));
  const files = [...new Set(own), "Cargo.toml", ".cargo", "crates/wasm-tools", "scripts/build-wasm.ts", ...outputs];
  return `${hashOf(files, tools + crates.replaceAll(root, ""))}\n`;
}

/** Leaves alone a file whose inputs have not changed, except in CI, which is there to prove the build. */
export async function buildWasm(): Promise<void> {
  const stampFile = (name: WasmName) => join(root, `pkg/glue/${name}.stamp`);
  const isFresh = (name: WasmName) =>
    existsSync(stampFile(name)) && readFileSync(stampFile(name), "utf8") === stampOf(name);
  const stale = WASM_NAMES.filter((name) => process.env.CI || !isFresh(name));
  if (stale.length > 0) await compileAll(stale);
  for (const name of stale) {
    copyFileSync(join(stagingOf(name), `${name}.wasm`), join(root, `pkg/${name}.wasm`));
    await wrapGlue(name, stagingOf(name));
    writeFileSync(stampFile(name), stampOf(name));
  }
}

/** wasm-bindgen keeps its instance in module-level state. Inside a function, each call makes an instance of its own. */
async function wrapGlue(name: WasmName, folder: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "./${name}.js";`, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    format: "iife",
    globalName: "glue",
    // To inline this property, V8's background compiler allocates, and Node 20 can then hang as it exits.
    define: { "Number.MAX_SAFE_INTEGER": String(Number.MAX_SAFE_INTEGER) },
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

if (import.meta.main) await compileAll(WASM_NAMES);
