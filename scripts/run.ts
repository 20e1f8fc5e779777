// Runs programs from the repository's root, with its npm tools on the PATH.

import { execFileSync, type StdioOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "..");

const environment = (extra: NodeJS.ProcessEnv) => ({
  ...process.env,
  PATH: [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  ...extra,
});

/** Throws unless the program succeeds. */
export function run(program: string, args: string[], extraEnvironment: NodeJS.ProcessEnv = {}): void {
  console.log(`$ ${program} ${args.join(" ")}`);
  execFileSync(program, args, { cwd: root, env: environment(extraEnvironment), stdio: "inherit" });
}

/** Rejects unless the program succeeds. */
export async function runAsync(
  program: string,
  args: string[],
  extraEnvironment: NodeJS.ProcessEnv = {},
): Promise<void> {
  console.log(`$ ${program} ${args.join(" ")}`);
  const child = spawn(program, args, { cwd: root, env: environment(extraEnvironment), stdio: "inherit" });
  const [status, signal] = await once(child, "close");
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status ?? signal}`);
}

/** What the program prints. Throws unless it succeeds. */
export function capture(program: string, args: string[], input = ""): string {
  const stdio: StdioOptions = ["pipe", "pipe", "inherit"];
  return execFileSync(program, args, {
    cwd: root,
    env: environment({}),
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio,
    input,
  });
}

/** What the program prints, or nothing if it is missing. */
export function output(program: string, args: string[]): string {
  return (
    spawnSync(program, args, { cwd: root, env: environment({}), encoding: "utf8", maxBuffer: 1 << 28 }).stdout ?? ""
  );
}
