// Runs work again whenever files have changed and come to rest.
//
// It polls. The system's notifications stay with a folder that a rebuild has replaced, and do not cross into a
// container or over a network.

import { lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_ARTIFACT_FILES } from "../generated/names.ts";

const POLL_MS = 60;
/** How long files must stay the same to count as at rest. */
const SETTLE_MS = 25;
/** A large folder is looked at less often, so that waiting takes at most this share of a core. */
const IDLE_SHARE = 0.1;
/** Bounds a look at what is no artifact, such as a project with its `node_modules`. */
const MAX_ENTRIES = 5 * MAX_ARTIFACT_FILES;

/** A text that differs whenever anything under the roots does. Only a root is followed if it is a link. */
function stateOf(roots: string[]): string {
  const paths = [...roots];
  const rows: unknown[] = [];
  for (const [index, path] of paths.entries()) {
    try {
      const stats = (index < roots.length ? statSync : lstatSync)(path);
      rows.push(path, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs);
      const names = stats.isDirectory() ? readdirSync(path) : [];
      for (const name of names.slice(0, MAX_ENTRIES - paths.length)) paths.push(join(path, name));
    } catch (error) {
      rows.push(path, (error as NodeJS.ErrnoException).code);
    }
  }
  return rows.join("\0");
}

async function nextRestingState(roots: string[], known: string): Promise<string> {
  for (let previous = known; ; ) {
    const started = performance.now();
    const state = stateOf(roots);
    if (state !== known && state === previous) return state;
    previous = state;
    await sleep(state === known ? Math.max(POLL_MS, (performance.now() - started) / IDLE_SHARE) : SETTLE_MS);
  }
}

/** Goes on while `run` says so. The state is taken before each run, so a change during it brings another. */
export async function watch(roots: string[], run: () => Promise<boolean>): Promise<void> {
  let state = stateOf(roots);
  while (await run()) state = await nextRestingState(roots, state);
}
