// Calls into the engine, and answers what it asks of its host.

import { platform } from "#platform";
import { createGlue as createCedar } from "../../pkg/glue/cedar.js";
import { type Glue as Api, createGlue } from "../../pkg/glue/engine.js";
import { RejectedError } from "../errors.ts";
import { Instance, inGoodOrder, Keeper } from "./instances.ts";
import { load, moduleOf, NotLoadedError } from "./modules.ts";
import { toReport } from "./report.ts";

export type { Api };

const cedar = new Keeper(() => new Instance(createCedar({}), moduleOf("cedar")));

/** Why Cedar could not be loaded during the current call, whose result is then void. */
let cedarFailure: unknown;

const host = {
  rejected: (report: string[]) => inGoodOrder(new RejectedError(toReport(report))),
  misuse: (message: string) => inGoodOrder(new TypeError(message)),
  sha256(bytes: Uint8Array, digest: Uint8Array): boolean {
    platform.sha256?.(bytes, digest, 0);
    return platform.sha256 !== undefined;
  },
  createHash: () => platform.createHash?.(),
  /** No answer makes the engine refuse the policies, so a trap in Cedar never passes for valid. */
  cedar(operation: "check" | "mergedSchema" | "access", job: string): string | undefined {
    let isLoaded = false;
    try {
      isLoaded = cedar.instance.isFit;
      return cedar.call((api) => api[operation](job));
    } catch (error) {
      if (!isLoaded) cedarFailure = error;
      return undefined;
    }
  },
};

/** A copy: given a bare name, webpack's minifier inlines it where a name of the glue can shadow it. */
export const createHost = (): typeof host => ({ ...host });

const createKeeper = () => new Keeper(() => new Instance(createGlue(createHost()), moduleOf("engine")));

/** For calls that leave nothing behind in the instance, so that replacing it disturbs no one. */
const scratch = createKeeper();

/** For routers and host tables, out of reach of a trap in a validation. */
export const resident = createKeeper();

/** For tar streams, whose memory is for an uploader to claim. */
export const streams = createKeeper();

/** For work that may ask for Cedar. If Cedar could not be loaded, that error stands in for its outcome. */
export function withCedar<T>(work: () => T): T {
  const throwIfVoid = () => {
    const failure = cedarFailure;
    cedarFailure = undefined;
    if (failure) throw failure;
  };
  try {
    return work();
  } finally {
    throwIfVoid();
  }
}

/** Fetches Cedar and runs again if the work turns out to need it. */
export async function loadingOnDemand<T>(work: () => T): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NotLoadedError)) throw error;
    await load(error.wasm);
    return loadingOnDemand(work);
  }
}

export function call<T>(run: (api: Api) => T): T {
  return withCedar(() => scratch.call(run));
}

export function callAsync<T>(run: (api: Api) => T): Promise<T> {
  return loadingOnDemand(() => call(run));
}

/** A call whose result is JSON. The engine's serialisation and the declared types are held together by the tests. */
export function callJson<T>(run: (api: Api) => string): T {
  return JSON.parse(call(run));
}
