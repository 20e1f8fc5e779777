// Writes a result whole or not at all.

import { existsSync, mkdirSync, mkdtempSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets a signal's listener run. The first turn may end before the event loop has looked for one. */
async function heedSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Runs `cleanUp` after the work, or before a signal ends the process. */
async function withCleanUp(work: () => Promise<void>, cleanUp: () => void): Promise<void> {
  const finish = (signal?: NodeJS.Signals) => {
    try {
      cleanUp();
    } finally {
      for (const name of SIGNALS) process.off(name, finish);
      // With no listener left, it ends the process in the way that a shell expects.
      if (signal) process.kill(process.pid, signal);
    }
  };
  for (const name of SIGNALS) process.on(name, finish);
  await work().finally(finish);
}

/** `folder` and its parents, as far as they do not exist. */
const missing = (folder: string): string[] => (existsSync(folder) ? [] : [folder, ...missing(dirname(folder))]);

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds the result, or someone else's files.
  }
}

/** An error of the system names the user's path, and not the scratch one. */
function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall === undefined ? error : Object.assign(error as Error, { path });
  }
}

/**
 * Writes `files` to a scratch path beside `target`, which `moveIntoPlace` is then given. An empty path is for a result
 * that is one file. A failure or a signal leaves nothing behind.
 */
export function staged(
  target: string,
  files: Iterable<[path: string, bytes: Uint8Array]>,
  moveIntoPlace: (result: string) => void,
): Promise<void> {
  const folder = dirname(target);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  const created = missing(folder);
  let scratch: string | undefined;
  const work = async () => {
    mkdirSync(folder, { recursive: true });
    scratch = writing(folder, () => mkdtempSync(join(folder, ".renox-artifact-")));
    const result = join(scratch, "result");
    for (const [path, bytes] of files) {
      writing(join(target, path), () => {
        mkdirSync(dirname(join(result, path)), { recursive: true });
        writeFileSync(join(result, path), bytes, { flag: "wx" });
      });
      await heedSignals();
    }
    writing(target, () => moveIntoPlace(result));
  };
  return withCleanUp(work, () => {
    if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true });
    created.forEach(removeIfEmpty);
  });
}
