// Records the wasm that this process compiles, and the memory of each instance. Import it before the first call.

export const compiled = [];
const memories = [];

const observe = (target, see) => new Proxy(target, { construct: (real, args) => see(new real(...args), args[0]) });

WebAssembly.Module = observe(WebAssembly.Module, (module, bytes) => compiled.push(bytes) && module);
WebAssembly.Instance = observe(
  WebAssembly.Instance,
  (instance) => memories.push(new WeakRef(instance.exports.memory)) && instance,
);

const liveMemories = () => memories.flatMap((memory) => memory.deref() ?? []);
const bytesOf = (list) => list.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);

export const wasmBytes = () => bytesOf(liveMemories());

/** The size that today's memories have after `work`, which may let go of them. They are held until they are measured. */
export function wasmBytesAfter(work) {
  const held = liveMemories();
  work();
  return bytesOf(held);
}

export async function collect() {
  for (let round = 0; round < 4; round++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (globalThis.Bun) globalThis.Bun.gc(true);
    else globalThis.gc();
  }
}
