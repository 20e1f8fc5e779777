// Records the wasm that this process compiles, and the memory of each instance. Import it before the first call.

export const compiled = [];
const memories = [];

const observe = (target, see) => new Proxy(target, { construct: (real, args) => see(new real(...args), args[0]) });

WebAssembly.Module = observe(WebAssembly.Module, (module, bytes) => compiled.push(bytes) && module);
WebAssembly.Instance = observe(
  WebAssembly.Instance,
  (instance) => memories.push(new WeakRef(instance.exports.memory)) && instance,
);

export const wasmBytes = () => memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);

export async function collect() {
  for (let round = 0; round < 4; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    if (globalThis.Bun) globalThis.Bun.gc(true);
    else globalThis.gc();
  }
}
