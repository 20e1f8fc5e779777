// Calls into preflight.wasm. A file that takes too much work, memory or stack ends the attempt with a wasm trap. The call
// then starts again in a new instance, which is told to leave that file out.

import { finder } from "#preflight-wasm";
import { createGlue, type Glue } from "../../pkg/glue/preflight.js";
import { EngineError } from "../errors.ts";
import { MAX_KEPT_PREFLIGHT_BYTES } from "../generated/names.ts";
import { createHost, loadingOnDemand, withCedar } from "./engine.ts";
import { Instance, Keeper } from "./instances.ts";
import { Meter, type Metered } from "./meter.ts";
import { load, moduleOf } from "./modules.ts";

interface Call {
  meter: Meter;
  /** Cedar's answers by question. Its work is not metered, so a restart must not ask again. */
  cedarAnswers: Map<string, string | undefined>;
}

/** Calls are synchronous, so there is at most one. */
let running: Call | undefined;

function createInstance(): Instance<Glue> {
  const host = createHost();
  const cedar: typeof host.cedar = (operation, job) => {
    const answers = running?.cedarAnswers;
    if (!answers?.has(job)) answers?.set(job, host.cedar(operation, job));
    return answers?.get(job);
  };
  const glue = createGlue({ ...host, cedar, refuel: () => running?.meter.refuel() });
  return new Instance(glue, moduleOf("preflight"), MAX_KEPT_PREFLIGHT_BYTES);
}

const keeper = new Keeper(createInstance);

export const loadPreflight = (): Promise<void> => load("preflight", finder);

function withRestarts<T>(run: (api: Glue, meter: Meter) => T, meter: Meter): T {
  running = { meter, cedarAnswers: new Map() };
  try {
    for (;;) {
      try {
        return keeper.call((api, instance) => {
          meter.beginAttempt(instance.exports as Metered);
          return run(api, meter);
        });
      } catch (error) {
        if (!(error instanceof EngineError && meter.noteStop(error.cause))) throw error;
      }
    }
  } finally {
    running = undefined;
  }
}

/** For after `loadPreflight`. `isAborted` is asked while the call runs, and so must read what another thread writes. */
export function callPreflight<T>(run: (api: Glue, meter: object) => T, isAborted?: () => boolean): Promise<T> {
  return loadingOnDemand(() => withCedar(() => withRestarts(run, new Meter(isAborted))));
}
