// Finds and compiles the two wasm files, each once and only when it is needed.

import { platform } from "#platform";
import { EngineError } from "../errors.ts";
import type { WasmName } from "../platform/platform.ts";
import type { WasmSource } from "../types.ts";

interface Slot {
  source?: WasmSource | undefined;
  module?: WebAssembly.Module;
  loading?: Promise<void> | undefined;
}

const slots: Record<WasmName, Slot> = { engine: {}, cedar: {} };

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/** A sync call met a module that only an async call can load. */
export class NotLoadedError extends EngineError {
  readonly wasm: WasmName;

  constructor(wasm: WasmName) {
    super(
      wasm === "engine"
        ? "The engine is not loaded yet: call `await init()` before a synchronous call."
        : "This artifact needs Cedar, which is not loaded yet: call `await init({ cedar: true })` before a synchronous call.",
    );
    this.wasm = wasm;
  }
}

function loadFailure(name: WasmName, cause: unknown): EngineError {
  const option = name === "engine" ? "wasm" : "cedarWasm";
  return new EngineError(
    `Could not load ${name}.wasm: ${cause instanceof Error ? cause.message : String(cause)}. ` +
      `If your bundler does not carry "@renox/artifact/${name}.wasm" along, ` +
      `pass its URL, its bytes or its WebAssembly.Module to init({ ${option} }).`,
    { cause },
  );
}

/** What `source` gives without waiting, if anything. */
function atHand(source: WasmSource): WebAssembly.Module | BufferSource | undefined {
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return source as BufferSource;
  if (source instanceof URL) return source.protocol === "file:" ? platform.readFile?.(source) : undefined;
  if (typeof source !== "string" || /^(https?|data|blob):/.test(source)) return undefined;
  return platform.readFile?.(source.startsWith("file:") ? new URL(source) : source);
}

function loadSync(name: WasmName): WebAssembly.Module | undefined {
  const { source } = slots[name];
  try {
    const found = source === undefined ? platform.loadSync?.(name) : atHand(source);
    return found === undefined || found instanceof WebAssembly.Module ? found : new WebAssembly.Module(found);
  } catch (error) {
    throw loadFailure(name, error);
  }
}

async function download(source: WasmSource): Promise<WebAssembly.Module> {
  const response = await (typeof source === "string" || source instanceof URL ? fetch(source) : (source as Response));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (WASM_MAGIC.some((byte, index) => bytes[index] !== byte)) {
    throw new Error(
      `${response.url} answered with ${response.headers.get("content-type") ?? "something"} that is not wasm`,
    );
  }
  return WebAssembly.compile(bytes);
}

export function setSource(name: WasmName, source: WasmSource | undefined): void {
  slots[name].source = source ?? slots[name].source;
}

/** Whether the module is there, or could be had without waiting. */
export function isReady(name: WasmName): boolean {
  const slot = slots[name];
  const module = slot.module ?? loadSync(name);
  if (module) slot.module = module;
  return module !== undefined;
}

export function moduleOf(name: WasmName): WebAssembly.Module {
  const module = isReady(name) ? slots[name].module : undefined;
  if (!module) throw new NotLoadedError(name);
  return module;
}

/** A failed load is forgotten, so that the next call tries again. */
export async function load(name: WasmName): Promise<void> {
  if (isReady(name)) return;
  const slot = slots[name];
  slot.loading ??= (async () => {
    try {
      slot.module = await download(slot.source ?? platform.locate?.(name) ?? "");
    } catch (error) {
      throw loadFailure(name, error);
    }
  })().finally(() => {
    slot.loading = undefined;
  });
  await slot.loading;
}
