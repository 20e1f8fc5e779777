// What a pool's thread runs: the package's own calls, on inputs that have been read.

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

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await perform(job).catch(answerOf)));
