// Keeps wasm instances healthy: one that has trapped or grown large is left to the garbage collector.

import { EngineError } from "../errors.ts";

/** Wasm memory never shrinks, so an instance past this is replaced. */
const MAX_KEPT_MEMORY_BYTES = 48 * 1024 * 1024;

/** A tar stream may come to hold 100 MiB, and all of an instance's together must fit in wasm's 4 GiB. */
const MAX_OPEN_STREAMS = 32;

/** Errors that the engine returned in good order, as opposed to ones that unwound through it. */
const orderly = new WeakSet<object>();

export function inGoodOrder<E extends Error>(error: E): E {
  orderly.add(error);
  return error;
}

export interface Glue {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
}

export class Instance<Api extends Glue> {
  readonly #api: Api;
  readonly exports: { memory: WebAssembly.Memory };
  readonly #maxBytes: number;
  #hasTrapped = false;
  openStreams = 0;

  constructor(api: Api, module: WebAssembly.Module, maxBytes = MAX_KEPT_MEMORY_BYTES) {
    this.#api = api;
    this.#maxBytes = maxBytes;
    this.exports = api.initSync({ module });
  }

  get isFit(): boolean {
    const hasRoom = this.exports.memory.buffer.byteLength <= this.#maxBytes && this.openStreams < MAX_OPEN_STREAMS;
    return hasRoom && !this.#hasTrapped;
  }

  call<T>(run: (api: Api) => T): T {
    if (this.#hasTrapped)
      throw new EngineError("The engine instance that held this object has stopped; create it again.");
    try {
      return run(this.#api);
    } catch (error) {
      if (error instanceof Error && orderly.has(error)) throw error;
      this.#hasTrapped = true;
      throw new EngineError(`The engine stopped before it had a result: ${String(error)}`, { cause: error });
    }
  }

  /** Frees an object of this instance, unless the instance is past using. */
  release(object: { free(): void }): void {
    if (!this.#hasTrapped) this.call(() => object.free());
  }
}

export class Keeper<Api extends Glue> {
  readonly #create: () => Instance<Api>;
  #current: Instance<Api> | undefined;

  constructor(create: () => Instance<Api>) {
    this.#create = create;
  }

  /** The instance that calls go to. An object that lives in it keeps it alive after it is replaced. */
  get instance(): Instance<Api> {
    if (!this.#current?.isFit) this.#current = this.#create();
    return this.#current;
  }

  call<T>(run: (api: Api, instance: Instance<Api>) => T): T {
    const { instance } = this;
    try {
      return instance.call((api) => run(api, instance));
    } finally {
      this.retireIfUnfit();
    }
  }

  /** Lets go of the instance now rather than at the next call, which may never come. */
  retireIfUnfit(): void {
    if (!this.#current?.isFit) this.#current = undefined;
  }
}
