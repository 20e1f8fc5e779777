// What a pool's thread runs: the package's own calls, on inputs that have been read.

import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { diff } from "../diff.ts";
import { setSource } from "../engine/modules.ts";
import { type Artifact, wrap } from "../input/artifact.ts";
import { preflight } from "../preflight.ts";
import { validate } from "../validate.ts";
import { type Answer, answerOf, fromParcel, type Job } from "./protocol.ts";

const OPERATIONS = {
  validate,
  preflight,
  diff: (...sides: [Artifact, object] | [Artifact, Artifact, object]) =>
    sides.length === 2 ? diff(null, ...sides) : diff(...sides),
};

async function perform({ operation, inputs, options, modules }: Job): Promise<Answer> {
  for (const [name, module] of modules) setSource(name, module);
  const artifacts = inputs.map((parcel) => wrap(fromParcel(parcel)));
  return { result: await Reflect.apply(OPERATIONS[operation], undefined, [...artifacts, options]) };
}

/** Keeps a server's event loop from waiting for a core. Only on Linux is a priority the thread's, not the process's. */
function giveWayToCaller(): void {
  if (process.platform !== "linux") return;
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it, and the thread works all the same.
  }
}

giveWayToCaller();
parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await perform(job).catch(answerOf)));
