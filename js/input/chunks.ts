// Every form of tarball as one way to pull chunks.

import { isArrayBuffer, isBlob, isBytes, misuse } from "../arguments.ts";
import type { Tarball } from "../types.ts";

export interface Chunks {
  totalBytes: number | undefined;
  /** Undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  /** Tells the source that no more is wanted, without waiting for it. */
  cancel(reason: unknown): void;
}

const has = (value: unknown, method: PropertyKey) =>
  typeof value === "object" && value !== null && typeof Reflect.get(value, method) === "function";

export function isTarball(input: unknown): input is Tarball {
  return (
    isBytes(input) ||
    isArrayBuffer(input) ||
    isBlob(input) ||
    has(input, "getReader") ||
    has(input, Symbol.asyncIterator)
  );
}

function chunkOf({ done, value }: { done?: boolean; value?: unknown }): Uint8Array | undefined {
  if (done) return undefined;
  if (!isBytes(value)) throw misuse("each chunk of the stream", "a Uint8Array", value);
  return value;
}

const ignore = () => {};

function fromStream(stream: ReadableStream<Uint8Array>, totalBytes?: number): Chunks {
  const reader = stream.getReader();
  return {
    totalBytes,
    next: async () => chunkOf(await reader.read()),
    cancel: (reason) => void reader.cancel(reason).catch(ignore),
  };
}

function fromIterable(iterable: AsyncIterable<Uint8Array>): Chunks {
  const iterator = iterable[Symbol.asyncIterator]();
  return {
    totalBytes: undefined,
    next: async () => chunkOf(await iterator.next()),
    cancel() {
      Promise.resolve(iterator.return?.()).catch(ignore);
      // A Node stream's iterator would return only after the read that it is waiting for. But destroying a server's
      // request would close the socket before the refusal is sent.
      const isServerRequest = typeof Reflect.get(iterable, "method") === "string";
      if (has(iterable, "destroy") && !isServerRequest) (iterable as unknown as { destroy(): void }).destroy();
    },
  };
}

export function chunksOf(tarball: Tarball): Chunks {
  if (isBlob(tarball)) return fromStream(tarball.stream(), tarball.size);
  if (isBytes(tarball) || isArrayBuffer(tarball)) {
    const bytes = isBytes(tarball) ? tarball : new Uint8Array(tarball);
    const remaining = [bytes];
    return { totalBytes: bytes.length, next: async () => remaining.pop(), cancel: ignore };
  }
  return "getReader" in tarball ? fromStream(tarball) : fromIterable(tarball);
}
