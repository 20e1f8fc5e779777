// Calls into preflight.wasm, whose engines can run out of stack or memory on a file. The call then starts again in a
// new instance, which is told what became of those before.

import { finder } from "#preflight-wasm";
import { createGlue, type Glue } from "../../pkg/glue/preflight.js";
import { EngineError } from "../errors.ts";
import { createHost, loadingOnDemand, withCedar } from "./engine.ts";
import { Instance, Keeper } from "./instances.ts";
import { load, moduleOf } from "./modules.ts";

const keeper = new Keeper(() => new Instance(createGlue(createHost()), moduleOf("preflight")));

/** The engine writes it through the methods and reads its fields. What to make of them is the engine's to decide. */
class Journal {
  readonly finished: string[] = [];
  passed: string[] = [];
  readonly stops: { position: number; path: string | undefined }[] = [];
  spentMs = 0;
  #open: string[] = [];
  readonly #started = performance.now();

  begin(path: string): void {
    this.#open.push(path);
  }

  end(): void {
    this.passed.push(...this.#open.splice(-1));
  }

  finish(report: string): void {
    this.finished.push(report);
    this.passed = [];
  }

  /** Whether another run can get further. The engine gives up a rule that stopped outside any file. */
  stop(): boolean {
    const [position, path] = [this.finished.length, this.#open.at(-1)];
    const isStuck = this.stops.some((stop) => stop.position === position && stop.path === path);
    this.stops.push({ position, path });
    this.#open = [];
    this.spentMs = performance.now() - this.#started;
    return !isStuck;
  }
}

export const loadPreflight = (): Promise<void> => load("preflight", finder);

function supervise<T>(run: (api: Glue, journal: Journal) => T): T {
  const journal = new Journal();
  for (;;) {
    try {
      return keeper.call((api) => run(api, journal));
    } catch (error) {
      if (!(error instanceof EngineError && journal.stop())) throw error;
    }
  }
}

/** For after `loadPreflight`. */
export function callPreflight<T>(run: (api: Glue, journal: object) => T): Promise<T> {
  return loadingOnDemand(() => withCedar(() => supervise(run)));
}
