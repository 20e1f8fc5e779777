// What is already deployed: --active, --first and --database.

import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { toActive } from "../active.ts";
import { MAX_DATABASE_BYTES } from "../generated/names.ts";
import { readShallow } from "../input/read.ts";
import type { PreflightRequest } from "../preflight-source.ts";
import { type Arguments, type Flag, UsageError } from "./command.ts";
import { STDIN } from "./flags.ts";
import { openActive, readFlagFile } from "./inputs.ts";

export type Deployed = Pick<PreflightRequest, "active" | "database">;

export const DEPLOYED_FLAGS: Record<string, Flag> = {
  active: { value: "<path>", help: "the deployment that serves now; only new migrations get findings" },
  first: { help: "nothing is deployed yet" },
  database: { value: "<file>", help: "run the new migrations on a copy of this SQLite file" },
};

/** A `-wal` file that has only its header holds no write. */
const WAL_HEADER_BYTES = 32;

export function checkDeployedFlags(args: Arguments): void {
  for (const other of ["active", "database"]) {
    if (args.has("first") && args.has(other)) throw new UsageError(`--first and --${other} cannot both be given`);
  }
  if (args.text("active") === STDIN && (args.has("watch") || args.positionals.includes(STDIN)))
    throw new UsageError('standard input is read once, so --active cannot be "-" with --watch or with another "-"');
}

/** The paths of --active and --database, for --watch. */
export function deployedPaths(args: Arguments): string[] {
  const file = args.text("database");
  return [args.text("active") ?? [], file === undefined ? [] : [file, `${file}-wal`, `${file}-journal`]].flat();
}

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** SQLite deletes, empties or zeroes its journal when a transaction ends. */
function isJournalInUse(journal: string): boolean {
  if (sizeOf(journal) === 0) return false;
  const descriptor = openSync(journal, "r");
  const first = new Uint8Array(1);
  try {
    readSync(descriptor, first);
    return first[0] !== 0;
  } finally {
    closeSync(descriptor);
  }
}

function readDatabase(file: string): Uint8Array {
  const bytes = readFlagFile("database", file, MAX_DATABASE_BYTES);
  // SQLite keeps these two files beside the database itself, not beside a link to it.
  const real = realpathSync(file);
  const remedy = "stop the program that has it open, or give a copy made with VACUUM INTO";
  if (sizeOf(`${real}-wal`) > WAL_HEADER_BYTES)
    throw new Error(`${file} has writes waiting in its -wal file: ${remedy}`);
  if (isJournalInUse(`${real}-journal`))
    throw new Error(`${file} has an unfinished transaction in its -journal file: ${remedy}`);
  return bytes;
}

export async function readDeployed(args: Arguments): Promise<Deployed> {
  const path = args.text("active");
  const file = args.text("database");
  const database = file === undefined ? undefined : readDatabase(file);
  if (path === undefined) return { active: args.has("first") ? null : undefined, database };
  // The artifact is open already, so `readShallow` only takes its source, and reads nothing again.
  const reading = openActive(path, args).then((opened) => readShallow(opened, undefined));
  return { active: await toActive(reading), database };
}
