// Compiles a user's files against the package's declarations.

import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, write } from "./disk.js";

const STRICT = {
  strict: true,
  noEmit: true,
  target: "es2023",
  module: "preserve",
  moduleDetection: "force",
  lib: ["esnext", "dom", "dom.iterable", "dom.asynciterable"],
  types: ["node"],
  jsx: "react-jsx",
  skipLibCheck: true,
};

/** What tsc has against the files in a scratch folder, a line each. */
export function typeErrors(folder, options = {}) {
  mkdirSync(join(folder, "node_modules/@renox"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/@renox/artifact"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "../node_modules"));
  write(folder, { "tsconfig.json": JSON.stringify({ compilerOptions: { ...STRICT, ...options } }) });
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--pretty", "false"];
  const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  return status === 0 ? [] : `${stdout}${stderr}`.trimEnd().split(/\n(?! )/);
}
