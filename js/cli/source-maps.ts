// The source maps of an input, each read from the disk when a finding needs it.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MAX_SOURCE_MAP_BYTES } from "../generated/names.ts";
import type { SourceMaps } from "../preflight-source.ts";
import { type Arguments, UsageError } from "./command.ts";

/**
 * `undefined` if there is no such file. A map over the cap is not read: zeros stand in, which the engine refuses for
 * their length.
 */
function readMap(file: string): Uint8Array | undefined {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return undefined;
    return stats.size > MAX_SOURCE_MAP_BYTES ? new Uint8Array(MAX_SOURCE_MAP_BYTES + 1) : readFileSync(file);
  } catch (error) {
    // A map that exists but cannot be read becomes an empty one, which the engine reports as broken.
    return ["ENOENT", "ENOTDIR"].includes(Object(error).code) ? undefined : new Uint8Array();
  }
}

export function checkSourceMapsFlag(args: Arguments): void {
  const given = args.text("source-maps");
  if (given !== undefined && !statSync(given).isDirectory())
    throw new UsageError(`--source-maps takes a folder, but ${given} is a file`);
}

/**
 * `artifact` is the folder or the tarball. The platform's build writes `sourcemaps/<hash>/` beside the folder that it
 * puts `<hash>/` in, by default in `.renox/`.
 */
export function sourceMapsOf(artifact: string, args: Arguments): SourceMaps {
  const given = args.text("source-maps");
  const parent = dirname(resolve(artifact));
  const homes =
    given === undefined ? [parent, dirname(parent), ".renox"].map((home) => join(home, "sourcemaps")) : [given];
  return {
    get(name, hash) {
      // An eszip can give a module any name, including one that leads out of the folder.
      if (name.split(/[/\\]/).includes("..")) return undefined;
      // A build that was edited still has its old hash for a name, and most of its maps still fit.
      const folders = [hash, basename(artifact)].flatMap((folder) => homes.map((home) => join(home, folder)));
      for (const folder of given === undefined ? folders : [...folders, given]) {
        const map = readMap(join(folder, name));
        if (map) return map;
      }
      return undefined;
    },
  };
}
