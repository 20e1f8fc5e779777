// Feeds a tarball to the engine's reader, under the caller's signal and T8's clock.

import { call, streams } from "../engine/engine.ts";
import type { Request } from "../options.ts";
import type { Keep } from "./admission.ts";
import type { Chunks } from "./chunks.ts";
import { Pace, type Reading } from "./pace.ts";
import { type Origin, Source } from "./source.ts";
import { Watch } from "./watch.ts";

/** Bounds what one push copies into wasm, and inflates to. */
const SLICE_BYTES = 128 * 1024;
/** Where others wait for the thread. Deflate can make a thousand times as much of it. */
const SHARED_SLICE_BYTES = 4 * 1024;

export async function readTarball(chunks: Chunks, request: Request, keep: Keep, options: Reading): Promise<Source> {
  const stageTimeoutMs = call((api) => api.checkRequest(request));
  const [instance, stream] = streams.call((api, instance) => [instance, new api.TarStream(request, keep)] as const);
  instance.openStreams++;
  const watch = new Watch(options.signal, options.timeoutMs ?? stageTimeoutMs ?? Number.POSITIVE_INFINITY);
  const pace = new Pace(options, chunks.totalBytes);
  const contents: (Uint8Array | undefined)[] = [];
  const sliceBytes = options.inTurn ? SHARED_SLICE_BYTES : SLICE_BYTES;
  const step = <T>(work: () => T) => pace.inTurn(() => watch.count(() => instance.call(work)));
  let isOpen = true;
  try {
    for (let chunk = await watch.next(chunks); chunk; chunk = await watch.next(chunks)) {
      let offset = 0;
      do {
        const slice = chunk.subarray(offset, offset + sliceBytes);
        const completed: (Uint8Array | undefined)[] = await step(() => stream.push(slice));
        contents.push(...completed);
        offset += sliceBytes;
        await pace.advance(slice.length, completed.length);
        watch.check();
      } while (offset < chunk.length);
    }
    isOpen = false;
    const [head, digests, ...lists] = (await step(() => stream.finish())) as [string, Uint8Array, ...Uint8Array[]];
    const [sizes, origin]: [number[], Origin] = JSON.parse(head);
    const paths: string[] = [];
    for (const list of lists) paths.push(...(await step(() => JSON.parse(new TextDecoder().decode(list)))));
    return Object.assign(new Source(paths, sizes, contents, origin), { digests });
  } finally {
    watch.stop();
    if (isOpen) instance.release(stream);
    instance.openStreams--;
    streams.retireIfUnfit();
  }
}
