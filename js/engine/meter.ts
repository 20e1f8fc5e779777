// Reads the ticks that preflight.wasm counts, and stops a step that takes more than it was given. How much that is, and
// what to make of a stop, is for crates/preflight/src/analysis/meter.rs to decide.

import { RESTART_TICKS } from "../generated/names.ts";

/** The ticks between two looks at the limits and at the abort flag: well under a millisecond. */
const SLICE_TICKS = 100_000;

export interface Metered {
  memory: WebAssembly.Memory;
  /** What is left of the slice. */
  getFuel(): number;
  setFuel(ticks: number): void;
}

/** Thrown through the wasm code, which cannot go on afterwards. */
class OutOfTicks extends Error {}

/** One call, over all its attempts. The engine reads the public fields. */
export class Meter {
  readonly stops: { step: number; cause: "ticks" | "space" }[] = [];
  memoryBytes = 0;
  readonly #isAborted: () => boolean;
  #instance: Metered | undefined;
  #initialBytes = 0;
  #maxGrowth = Number.POSITIVE_INFINITY;
  /** The count that will be reached when the slice is used up. */
  #sliceEnd = 0;
  #step: number | undefined;
  #until = Number.POSITIVE_INFINITY;

  constructor(isAborted: () => boolean = () => false) {
    this.#isAborted = isAborted;
  }

  beginAttempt(instance: Metered): void {
    const ticks = this.ticks();
    this.#instance = instance;
    this.#initialBytes = instance.memory.buffer.byteLength;
    this.watch(undefined, Number.POSITIVE_INFINITY);
    this.#beginSlice(ticks);
  }

  /** Takes note of the trap that ended the attempt. False if it was in no step, so that another would end alike. */
  noteStop(trap: unknown): boolean {
    if (this.#step === undefined || this.#isAborted()) return false;
    this.stops.push({ step: this.#step, cause: trap instanceof OutOfTicks ? "ticks" : "space" });
    // An allocation that went past the limit was stopped before it was filled, and unwritten pages cost nothing.
    this.memoryBytes += Math.min(this.#growth(), this.#maxGrowth);
    this.charge(RESTART_TICKS);
    return true;
  }

  ticks(): number {
    return this.#sliceEnd - (this.#instance?.getFuel() ?? 0);
  }

  charge(ticks: number): void {
    this.#sliceEnd += ticks;
  }

  watch(step: number | undefined, until: number): void {
    this.#step = step;
    this.#until = until;
  }

  limitMemory(bytes: number): void {
    this.#maxGrowth = bytes;
  }

  refuel(): void {
    const ticks = this.ticks();
    if (this.#isAborted()) throw new Error("the call was aborted");
    if (ticks > this.#until) throw new OutOfTicks();
    if (this.#step !== undefined && this.#growth() > this.#maxGrowth) throw new RangeError("out of memory");
    this.#beginSlice(ticks);
  }

  #beginSlice(ticks: number): void {
    this.#sliceEnd = ticks + SLICE_TICKS;
    this.#instance?.setFuel(SLICE_TICKS);
  }

  #growth(): number {
    return (this.#instance?.memory.buffer.byteLength ?? 0) - this.#initialBytes;
  }
}
