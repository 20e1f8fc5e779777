// Where an input is, in the paths that the output's reader wants.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Whereabouts } from "../format/places.ts";
import { isDocumentName } from "../node/document.ts";
import { findRoot } from "../node/walk.ts";
import type { Arguments } from "./command.ts";
import { STDIN } from "./flags.ts";

function pathFrom(base: string, file: string): string | undefined {
  const path = relative(base, file);
  return path.split(sep)[0] === ".." || isAbsolute(path) ? undefined : path || ".";
}

/** A linked work tree and a submodule have a file for `.git`. */
function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/** An editor opens a path from the working directory, and a code host from the repository's root. */
function forReader(file: string, isCodeHost: boolean): string {
  // A checkout without git has no `.git`.
  const root = isCodeHost ? (repositoryOf(resolve(file)) ?? process.env.GITHUB_WORKSPACE) : undefined;
  return ((root && pathFrom(root, file)) || (pathFrom(".", file) ?? file)).split(sep).join("/");
}

/** The folder that holds the artifact, by way of the name that was given; undefined for a file. */
function rootOf(input: string): string | undefined {
  try {
    if (!statSync(input).isDirectory()) return undefined;
    const real = realpathSync.native(input);
    return join(input, relative(real, findRoot(real)));
  } catch {
    // It is too large to list, or a rebuild has taken it away.
    return input;
  }
}

/** The nearest folder above an input that has a `package.json`, or whose `.renox/` holds the input. */
function projectOf(path: string): string | undefined {
  const parent = dirname(path);
  if (basename(path) === ".renox" || existsSync(join(parent, "package.json"))) return parent;
  return parent === path ? undefined : projectOf(parent);
}

export function whereabouts(input: string, args: Arguments): Whereabouts {
  const shown = (file: string) => forReader(file, (args.text("format") ?? "text") !== "text");
  const lock = args.text("lock");
  const root = input === STDIN ? undefined : rootOf(input);
  const isDocument = root === undefined && (args.has("kind") || isDocumentName(input));
  return {
    name: input,
    project: shown(projectOf(resolve(input)) ?? "."),
    ...(root === undefined ? { tarball: input === STDIN ? STDIN : shown(input) } : { folder: shown(root) }),
    fileOf({ rule, path }) {
      if (lock !== undefined && rule === "V17" && path === "renox.lock") return shown(lock);
      return isDocument ? shown(input) : undefined;
    },
  };
}
