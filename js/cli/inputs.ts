// From arguments to the package's inputs and options.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { call } from "../engine/engine.ts";
import { RejectedError } from "../errors.ts";
import { MAX_LOCK_BYTES } from "../generated/names.ts";
import type { Artifact } from "../input/artifact.ts";
import { readListing } from "../input/read-folder.ts";
import { naming } from "../node/failure.ts";
import { openPath } from "../node/paths.ts";
import { find, type Target } from "../node/target.ts";
import { walk } from "../node/walk.ts";
import type { Contract, ContractOptions, Files, Options, Stage, Tier } from "../types.ts";
import { open } from "../validate.ts";
import { type Arguments, UsageError } from "./command.ts";
import { STDIN } from "./flags.ts";
import { withProgress } from "./progress.ts";
import { isBuildFolder, readUnsealed } from "./unsealed.ts";

export function standardInput(): AsyncIterable<Uint8Array> {
  if (process.stdin.isTTY) throw new UsageError('"-" reads a tarball from standard input, which is a terminal');
  return process.stdin.on("error", (error) => Object.assign(error, { path: "standard input" }));
}

export function openAsItIs(path: string): Promise<Artifact> {
  return withProgress((onProgress) =>
    path === STDIN ? open(standardInput(), { onProgress }) : openPath(path, { onProgress }),
  );
}

export async function openInput(path: string, args: Arguments): Promise<Artifact> {
  if (!isBuildFolder(path, args)) return openAsItIs(path);
  return open(await readUnsealed(path, await optionsFrom(args), args));
}

/** The name of a folder that is named by a content hash. */
export function hashNameOf({ root = "" }: Target): string | undefined {
  return call((api) => api.isHashName(basename(root))) ? basename(root) : undefined;
}

/**
 * A folder that is named by its hash was deployed as it is, so --unsealed leaves it alone. Any other may be the
 * unsealed build of another commit.
 */
export async function openActive(path: string, args: Arguments): Promise<Artifact> {
  const isBuild = isBuildFolder(path, args) && hashNameOf(await find(path)) === undefined;
  return isBuild ? openInput(path, args) : openAsItIs(path);
}

export function moduleArguments(args: Arguments): [name: string, folder: string][] {
  return args.all("module").map((argument) => {
    const [, name, folder] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
    if (!name || !folder) throw new UsageError(`--module takes <name>=<dir>, not "${argument}"`);
    return [name, folder];
  });
}

/** A module's hash covers its regular files, so links in its folder are passed over. */
async function readModule([name, folder]: [string, string]): Promise<[string, Files]> {
  if (!statSync(folder).isDirectory()) throw new UsageError(`--module ${name}: ${folder} is not a folder`);
  try {
    return [name, (await readListing(await walk(realpathSync.native(folder), {}), "all", {})).toMap()];
  } catch (error) {
    throw error instanceof RejectedError
      ? new UsageError(`--module ${name}: ${folder} is larger than an artifact may be`)
      : error;
  }
}

/** A file over `maxBytes` is not read. Zeros of that size stand in, which the engine refuses for their length. */
export function readFlagFile(flag: string, file: string, maxBytes: number): Uint8Array {
  const stats = statSync(file);
  if (!stats.isFile())
    throw new UsageError(
      `--${flag} takes a file, but ${file} is ${stats.isDirectory() ? "a folder" : "not a regular one"}`,
    );
  return stats.size > maxBytes ? new Uint8Array(maxBytes + 1) : naming(file, () => readFileSync(file));
}

export const contractOf = (args: Arguments): ContractOptions => ({ contract: args.text<Contract>("contract") });

export async function optionsFrom(args: Arguments): Promise<Options> {
  const lock = args.text("lock");
  const timeout = args.text("timeout-ms");
  if (timeout !== undefined && !/^\d+$/.test(timeout))
    throw new UsageError(`--timeout-ms takes a number, not "${timeout}"`);
  return {
    ...contractOf(args),
    stage: args.text<Stage>("stage"),
    expectedHash: args.text("expected-hash"),
    tier: args.text<Tier>("tier"),
    app: args.text("app"),
    deep: !args.has("no-deep"),
    lock: lock === undefined ? undefined : readFlagFile("lock", lock, MAX_LOCK_BYTES),
    moduleTrees: new Map(await Promise.all(moduleArguments(args).map(readModule))),
    timeoutMs: timeout === undefined ? undefined : Number(timeout),
  };
}
