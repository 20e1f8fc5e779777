// What differs between runtimes. The bundler resolves "#platform" to one of the files beside this one.

export type WasmName = "engine" | "cedar" | "preflight";

export interface Hash {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

export interface Finder {
  /** Gives the module at once, where the runtime can. */
  loadSync?(name: WasmName): WebAssembly.Module;
  /** Where to fetch it from otherwise. */
  locate?(name: WasmName): URL;
}

/** It finds the engine and Cedar. */
export interface Platform extends Finder {
  /** Reads a path or a `file:` URL that the caller gave to `init`. */
  readFile?(file: string | URL): Uint8Array<ArrayBuffer>;
  /** Writes the SHA-256 of `bytes` at `offset`. */
  sha256?(bytes: Uint8Array, digests: Uint8Array, offset: number): void;
  createHash?(): Hash;
  /** The file size from which `crypto.subtle`, on other threads, beats `sha256` on this one. */
  otherThreadFromBytes?(): number;
}
