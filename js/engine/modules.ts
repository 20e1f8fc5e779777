// Finds and compiles the wasm files, each once and only when it is needed.

import { platform } from "#platform";
import { EngineError, messageOf } from "../errors.ts";
import type { Finder, WasmName } from "../platform/platform.ts";
import type { WasmSource } from "../types.ts";

interface Slot {
  source?: WasmSource | undefined;
  module?: WebAssembly.Module;
  loading?: Promise<void> | undefined;
}

const slots: Record<WasmName, Slot> = { engine: {}, cedar: {}, preflight: {} };

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/** An export that only that file has. */
const OWN_EXPORT: Record<WasmName, string> = { engine: "validate", cedar: "mergedSchema", preflight: "preflight" };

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

function adviceOn(name: WasmName, cause: unknown): string {
  if (cause instanceof WebAssembly.CompileError) {
    return "The file must be whole, the runtime must have WebAssembly SIMD, and a page's `script-src` must allow 'wasm-unsafe-eval'.";
  }
  return (
    `If your bundler does not carry "@renox/artifact/${name}.wasm" along, ` +
    `pass its URL, its bytes or its WebAssembly.Module to init({ ${name === "engine" ? "wasm" : `${name}Wasm`} }).`
  );
}

function loadFailure(name: WasmName, cause: unknown): EngineError {
  const reason = messageOf(cause).replace(/\.?\s*$/, "");
  return new EngineError(`Could not load ${name}.wasm: ${reason}. ${adviceOn(name, cause)}`, { cause });
}

function isWasm(source: BufferSource): boolean {
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  return WASM_MAGIC.every((byte, index) => bytes[index] === byte);
}

/** The wrong module would otherwise be kept, and fail every later call with a `LinkError`. */
function identified(name: WasmName, module: WebAssembly.Module): WebAssembly.Module {
  if (WebAssembly.Module.exports(module).some((entry) => entry.name === OWN_EXPORT[name])) return module;
  throw new Error("a different wasm file was given");
}

/** What `source` gives without waiting, if anything. */
function atHand(source: WasmSource): WebAssembly.Module | BufferSource | undefined {
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return source as BufferSource;
  if (source instanceof URL) return source.protocol === "file:" ? platform.readFile?.(source) : undefined;
  if (typeof source !== "string" || /^(https?|data|blob):/.test(source)) return undefined;
  return platform.readFile?.(source.startsWith("file:") ? new URL(source) : source);
}

function loadSync(name: WasmName, finder: Finder): WebAssembly.Module | undefined {
  const { source } = slots[name];
  try {
    if (source === undefined) return finder.loadSync?.(name);
    const found = atHand(source);
    if (found === undefined) return undefined;
    if (found instanceof WebAssembly.Module) return identified(name, found);
    if (!isWasm(found)) throw new Error("the bytes are not wasm");
    return identified(name, new WebAssembly.Module(found));
  } catch (error) {
    throw loadFailure(name, error);
  }
}

async function responseOf(source: WasmSource): Promise<Response> {
  if (typeof source === "string" || source instanceof URL) {
    return fetch(source).catch((cause: unknown) => {
      throw new Error(`${source} could not be fetched`, { cause });
    });
  }
  const response = await source;
  if (!(response instanceof Response)) throw new Error("the promise did not give a Response");
  return response;
}

async function download(source: WasmSource): Promise<WebAssembly.Module> {
  const response = await responseOf(source);
  const server = response.url || "the server";
  if (!response.ok) throw new Error(`${server} answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (!isWasm(bytes)) {
    throw new Error(`${server} answered with ${response.headers.get("content-type") ?? "something"} that is not wasm`);
  }
  return WebAssembly.compile(bytes);
}

/** A new slot, so that no one waits for a download from the source before. */
export function setSource(name: WasmName, source: WasmSource | undefined): void {
  const slot = slots[name];
  if (source !== undefined && source !== slot.source && !slot.module) slots[name] = { source };
}

/** Whether the module is there, or could be had without waiting. */
export function isReady(name: WasmName, finder: Finder = platform): boolean {
  const slot = slots[name];
  const module = slot.module ?? loadSync(name, finder);
  if (module) slot.module = module;
  return module !== undefined;
}

export function moduleOf(name: WasmName): WebAssembly.Module {
  const module = isReady(name) ? slots[name].module : undefined;
  if (!module) throw new NotLoadedError(name);
  return module;
}

/** A failed load is forgotten, so that the next call tries again. */
export async function load(name: WasmName, finder: Finder = platform): Promise<void> {
  if (isReady(name, finder)) return;
  const slot = slots[name];
  slot.loading ??= (async () => {
    try {
      slot.module = identified(name, await download(slot.source ?? finder.locate?.(name) ?? ""));
    } catch (error) {
      throw loadFailure(name, error);
    }
  })().finally(() => {
    slot.loading = undefined;
  });
  try {
    await slot.loading;
  } catch (error) {
    if (slot === slots[name]) throw error;
  }
  if (slot !== slots[name]) await load(name, finder);
}
