// Installs what the scripts need besides npm's packages.

import { output, run } from "./run.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Takes programs with their Debian packages. */
export function installPrograms(programs: Record<string, string>): void {
  const missing = Object.entries(programs).filter(([program]) => output("which", [program]) === "");
  if (missing.length === 0) return;
  if (output("which", ["apt-get"]) === "")
    throw new Error(`put ${missing.map(([program]) => program).join(", ")} on the PATH`);
  const apt = (...args: string[]) =>
    process.getuid?.() === 0 ? run("apt-get", args) : run("sudo", ["apt-get", ...args]);
  apt("update");
  apt("install", "--yes", "--no-install-recommends", ...missing.map(([, name]) => name));
}

export function installWasmTools(): void {
  if (!output("rustup", ["target", "list", "--installed"]).includes(WASM_TARGET))
    run("rustup", ["target", "add", WASM_TARGET]);
  // SQLite is written in C.
  installPrograms({ clang: "clang", "llvm-ar": "llvm" });
}

if (import.meta.main) installWasmTools();
