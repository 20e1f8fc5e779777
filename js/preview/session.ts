// Every change of the preview's state, and the work and the events that follow from it. It has no DOM and no worker.

import type { Progress, Report } from "../index.ts";
import type { Engine } from "./engine.ts";
import type { Packed, PreviewEventMap } from "./events.ts";
import { type Role, UnreadableError } from "./protocol.ts";
import type { ActiveLoader, PreviewSource, SourceLoader } from "./source.ts";
import {
  dueSteps,
  type Interruption,
  isDeployable,
  type Outcomes,
  resultOf,
  type Settings,
  type State,
  type Step,
} from "./state.ts";
import { ownSource, Upload } from "./upload.ts";

/** How far a step is. `name` is its source's. */
export type Activity = { phase: "list"; files: number } | (Progress & { name: string });

export type Announcement = {
  [Type in keyof PreviewEventMap]: [type: Type, detail: PreviewEventMap[Type]["detail"]];
}[keyof PreviewEventMap];

export interface Observer {
  show(state: State): void;
  advance(step: Step, activity: Activity): void;
  /** May call back into the session. */
  emit(...event: Announcement): void;
}

export class InvalidActiveError extends Error {
  readonly report: Report;

  constructor(report: Report) {
    super("the active deployment is not a valid artifact");
    this.report = report;
  }
}

/** A worker that was ended reads the files again, and a build may have rewritten them since. */
class ChangedFilesError extends Error {
  constructor() {
    super("its files changed after they were checked");
  }
}

/**
 * If the error says that chosen files are gone or have changed, the artifact that they belong to. A retry cannot help
 * then.
 */
export function staleRole(error: unknown): Role | undefined {
  if (error instanceof ChangedFilesError) return "next";
  return error instanceof UnreadableError ? error.role : undefined;
}

/** A change of state, and the events that tell of it. */
type Transition = [changes: Partial<State>, ...events: Announcement[]];

const NO_OUTCOMES: Outcomes = { check: undefined, comparison: undefined, preflight: undefined };
const STEPS = Object.keys(NO_OUTCOMES) as Step[];

const done = <Result>(result: Result) => ({ status: "done", result }) as const;

export class Session {
  readonly #engine: Pick<Engine, "call" | "stop">;
  readonly #observer: Observer;
  #state: State;
  #running: { step: Step; work: AbortController } | undefined;
  readonly #pendingEvents: Announcement[] = [];
  #isEmitting = false;
  #emittedDeployable = false;

  constructor(engine: Pick<Engine, "call" | "stop">, settings: Settings, observer: Observer) {
    this.#engine = engine;
    this.#observer = observer;
    this.#state = { ...NO_OUTCOMES, artifact: undefined, active: undefined, settings, isAttached: false };
  }

  get state(): State {
    return this.#state;
  }

  load(given: PreviewSource | SourceLoader): void {
    const artifact = new Upload(given, ownSource, this.#onListed("check"));
    this.#state.artifact?.interrupt();
    this.#update({ ...NO_OUTCOMES, artifact });
  }

  clear(): void {
    this.#state.artifact?.interrupt();
    this.#engine.stop();
    this.#update({ ...NO_OUTCOMES, artifact: undefined });
  }

  /** What the host gave, only the host can replace or remove. */
  compareWith(given: PreviewSource | ActiveLoader | null, givenBy: "host" | "user"): void {
    if (givenBy === "user" && this.#state.active?.givenBy === "host") return;
    const own = (source: PreviewSource | null) => (source === null ? null : ownSource(source));
    const upload = given === null ? undefined : new Upload(given, own, this.#onListed("comparison"));
    this.#state.active?.upload.interrupt();
    this.#update({ active: upload && { upload, givenBy }, comparison: undefined, preflight: undefined });
  }

  configure(settings: Settings): void {
    this.#update({ ...NO_OUTCOMES, settings });
  }

  cancel(): void {
    if (this.#running) this.#update(this.#interrupt("cancelled"));
  }

  retry(): void {
    const unfinished = STEPS.filter((step) => this.#state[step] && this.#state[step].status !== "done");
    this.#update(Object.fromEntries(unfinished.map((step) => [step, undefined])));
  }

  attach(): void {
    if (!this.#state.isAttached) this.#update({ isAttached: true });
  }

  detach(): void {
    this.#engine.stop();
    this.#update({ ...this.#interrupt("detached"), isAttached: false });
  }

  async pack(): Promise<Packed> {
    const state = this.#state;
    const checked = resultOf(state.check);
    if (!checked || !isDeployable(state)) throw new DOMException("nothing deployable is on show", "InvalidStateError");
    try {
      const packed = await this.#engine.call({ name: "pack" }, { next: checked.source });
      if (this.#state !== state) throw new DOMException("the preview changed while it was packed", "AbortError");
      if (packed.hash !== checked.report.hash) throw new ChangedFilesError();
      return { ...packed, activeHash: resultOf(state.comparison)?.diff?.active?.hash ?? null };
    } catch (error) {
      if (this.#state === state && staleRole(error) === "next") this.#update(...this.#failure("check", error));
      throw error;
    }
  }

  #onListed(step: Step): (files: number) => void {
    return (files) => this.#observer.advance(step, { phase: "list", files });
  }

  #interrupt(status: Interruption): Partial<Outcomes> {
    this.#state.artifact?.interrupt();
    this.#state.active?.upload.interrupt();
    return Object.fromEntries(dueSteps(this.#state).map((step) => [step, { status }]));
  }

  /** The only place where the state changes. If `changes` has a key for the running step, that run is aborted. */
  #update(...[changes, ...events]: Transition): void {
    const hadReport = resultOf(this.#state.check) !== undefined;
    this.#state = { ...this.#state, ...changes };
    const [due] = dueSteps(this.#state);
    if (this.#running && (this.#running.step !== due || this.#running.step in changes)) {
      this.#running.work.abort();
      this.#running = undefined;
    }
    if (due && !this.#running) this.#run(due);
    this.#observer.show(this.#state);
    if (hadReport && !resultOf(this.#state.check)) this.#pendingEvents.push(["renox-reset", null]);
    this.#pendingEvents.push(...events);
    this.#emitPending();
  }

  /** One event at a time, so that when a listener calls back, the others still hear everything in order. */
  #emitPending(): void {
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    for (let event = this.#nextEvent(); event; event = this.#nextEvent()) this.#observer.emit(...event);
    this.#isEmitting = false;
  }

  #nextEvent(): Announcement | undefined {
    const deployable = isDeployable(this.#state);
    if (this.#pendingEvents.length > 0 || deployable === this.#emittedDeployable) return this.#pendingEvents.shift();
    this.#emittedDeployable = deployable;
    return ["renox-deployable", { deployable }];
  }

  async #run(step: Step): Promise<void> {
    const work = new AbortController();
    this.#running = { step, work };
    const [ended] = await Promise.allSettled([this.#perform(step, work.signal)]);
    if (work.signal.aborted) return;
    this.#update(...(ended.status === "fulfilled" ? ended.value : this.#failure(step, ended.reason)));
  }

  #failure(step: Step, error: unknown): Transition {
    const failed = { status: "failed", error } as const;
    const event: Announcement = ["renox-error", { error }];
    // The checked files are gone, so every result is void, whichever step noticed it.
    if (staleRole(error) === "next") return [{ ...NO_OUTCOMES, check: failed }, event];
    return [{ [step]: failed }, event];
  }

  async #perform(step: Step, signal: AbortSignal): Promise<Transition> {
    const { artifact, active, check, comparison, settings } = this.#state;
    const { options } = settings;
    const watch = ({ name }: PreviewSource) => ({
      signal,
      onProgress: (progress: Progress) => this.#observer.advance(step, { ...progress, name }),
    });
    const requireChecked = (hash: string | null) => {
      if (hash !== resultOf(check)?.report.hash) throw new ChangedFilesError();
    };
    const next = await artifact?.take(signal);
    if (!next) throw new Error("there is no artifact");
    signal.throwIfAborted();

    switch (step) {
      case "check": {
        const checked = await this.#engine.call({ name: "check", options }, { next }, watch(next));
        const { report, summary } = checked;
        return [{ check: done({ ...checked, source: next }) }, ["renox-report", { report, summary, source: next }]];
      }
      case "comparison": {
        // Someone may have deployed since the host's loader last answered.
        if (active?.givenBy === "host") active.upload.forget();
        const source = (await active?.upload.take(signal)) ?? null;
        if (!resultOf(check)?.report.ok) return [{ comparison: done({ diff: undefined, active: source }) }];
        const call = { name: "compare", options, over: source ? "active" : "nothing" } as const;
        const compared = await this.#engine.call(call, { next, active: source }, watch(source ?? next));
        requireChecked(compared.hash);
        if ("rejected" in compared) throw new InvalidActiveError(compared.rejected);
        const { diff } = compared;
        const changes = { comparison: done({ diff, active: source }) };
        if (!source || !diff.active) return [changes];
        return [changes, ["renox-diff", { diff: { ...diff, active: diff.active }, active: source, next }]];
      }
      case "preflight": {
        const source = resultOf(comparison)?.active ?? null;
        const over = source ? "active" : comparison ? "nothing" : "unknown";
        const call = { name: "preflight", options, over } as const;
        const explained = await this.#engine.call(call, { next, active: source }, watch(next));
        requireChecked(explained.report.hash);
        return [{ preflight: done(explained) }];
      }
    }
  }
}
