// One call of a pool.
//
// Its input is read on the caller's thread, in short steps, so that a slow sender holds no worker. The rules, whose
// cost the sender chooses, then run on one.

import { load, moduleOf } from "../engine/modules.ts";
import { loadPreflight } from "../engine/preflight.ts";
import type { Reading } from "../input/pace.ts";
import type { Source } from "../input/source.ts";
import { READ_OPTIONS } from "../options.ts";
import type { WasmName } from "../platform/platform.ts";
import type { PreflightRequest } from "../preflight-source.ts";
import type { ArtifactReport, ReadOptions, Report } from "../types.ts";
import { announce } from "../validate.ts";
import { resultOf } from "./answers.ts";
import { within } from "./calls.ts";
import { type Deployed, type Job, type Operation, toParcel, toShared } from "./jobs.ts";
import type { Threads } from "./threads.ts";
import { inTurn } from "./turns.ts";

const WASM_OF: Record<Operation, WasmName[]> = {
  validate: ["engine", "cedar"],
  preflight: ["engine", "cedar", "preflight"],
  diff: ["engine"],
};

async function compiled(name: WasmName): Promise<Job["modules"][number]> {
  await inTurn(() => (name === "preflight" ? loadPreflight() : load(name)));
  return [name, moduleOf(name)];
}

export class Task {
  readonly reading: Reading;
  readonly #threads: Threads;
  readonly #stop: AbortController;
  readonly #options: object;

  /** `names` are those of all the options that the call knows. */
  constructor(threads: Threads, stop: AbortController, options: ReadOptions, names: string[]) {
    this.reading = { timeoutMs: options.timeoutMs, onProgress: options.onProgress, signal: stop.signal, inTurn };
    this.#threads = threads;
    this.#stop = stop;
    // Copied now, since the caller may change a lock or a module's tree while the call waits.
    const forRules = names.filter((name) => !(name in READ_OPTIONS) && name !== "active" && name !== "database");
    this.#options = structuredClone(Object.fromEntries(forRules.map((name) => [name, Reflect.get(options, name)])));
  }

  /** If the input cannot be read there is no rule to run, so `conclude` writes the report on this thread. */
  report(
    operation: Operation,
    reading: Promise<Source>,
    conclude: () => Promise<Report>,
    request?: PreflightRequest,
  ): Promise<ArtifactReport> {
    const judge = async (source: Source) => {
      const active = await request?.active;
      const hasFiles = typeof active === "object" && active !== null;
      const sources = hasFiles ? [active, source] : [source];
      const deployed = { active: hasFiles ? undefined : active, database: request?.database };
      const report = await this.perform<Report>(operation, sources, () => announce(source, this.reading), deployed);
      // With `unsealed` the verdict is about the sealed files, so it does not mark these files as accepted.
      source.isAccepted ||= report.ok && !Reflect.get(this.#options, "unsealed");
      return report;
    };
    return reading.then(judge, conclude) as Promise<ArtifactReport>;
  }

  /** Waits for a thread, and runs the package's call of that name there. */
  async perform<T>(operation: Operation, sources: Source[], onStart?: () => void, deployed: Deployed = {}): Promise<T> {
    const { signal } = this.#stop;
    const modules = await Promise.all(WASM_OF[operation].map(compiled));
    const answer = await this.#threads.borrow(signal, async (thread) => {
      const [inputs] = await Promise.all([Promise.all(sources.map(toParcel)), thread.started]);
      const database = deployed.database && (await toShared(deployed.database));
      onStart?.();
      const job = { operation, inputs, options: this.#options, modules, active: deployed.active, database };
      return within(["timeoutMs", this.reading.timeoutMs], this.#stop, () => thread.run(job, signal));
    });
    return resultOf(answer) as T;
  }
}
