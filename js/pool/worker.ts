// What a pool's thread runs: the package's own calls, on inputs that have been read.

import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { diff } from "../diff.ts";
import { setSource } from "../engine/modules.ts";
import { wrap } from "../input/artifact.ts";
import type { Source } from "../input/source.ts";
import { toValidateRequest } from "../options.ts";
import { preflightParts, toPreflightRequest } from "../preflight-source.ts";
import { contractReport } from "../validate.ts";
import { type Answer, buffersOf, errorAnswer, reportAnswer } from "./answers.ts";
import { fromParcel, type Operation, type SentJob } from "./jobs.ts";

const OPERATIONS: Record<Operation, (job: SentJob, source: Source, active?: Source) => Promise<Answer>> = {
  validate: async ({ options }, source) =>
    reportAnswer(await contractReport(Promise.resolve(source), toValidateRequest(options))),
  async preflight({ options, abortFlag, active, database }, source, activeSource) {
    const request = { ...toPreflightRequest(options), active: activeSource ?? active, database };
    const isAborted = () => Atomics.load(abortFlag, 0) !== 0;
    return reportAnswer(await preflightParts(Promise.resolve(source), request, { isAborted }));
  },
  diff: async ({ options }, next, active) => ({
    result: await diff(active ? wrap(active) : null, wrap(next), options),
  }),
};

async function perform(job: SentJob): Promise<Answer> {
  for (const [name, module] of job.modules) setSource(name, module);
  const [next, active] = job.inputs.map(fromParcel).reverse() as [Source, Source?];
  return OPERATIONS[job.operation](job, next, active);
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
parentPort?.on("message", async (job: SentJob) => {
  const answer = await perform(job).catch(errorAnswer);
  parentPort?.postMessage(answer, buffersOf(answer));
});
