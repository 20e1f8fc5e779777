// Every form of tarball as one way to pull chunks.

import { hasMethod, isArrayBuffer, isBytes, misuse } from "../arguments.ts";
import type { Tarball } from "../types.ts";
import { bytesOf, isBlob } from "./blob.ts";

export interface Chunks {
  totalBytes: number | undefined;
  /** Undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  /** Tells the source that no more is wanted, without waiting for it. */
  cancel(reason: unknown): void;
}

/** By shape, since frameworks and test runners bring their own classes. */
const hasBody = (value: unknown): value is Request | Response =>
  hasMethod(value, "arrayBuffer") && "bodyUsed" in (value as object);

export const TARBALL_FORMS = "bytes, a Blob, a stream, a Request or a Response";

export function isTarball(input: unknown): input is Tarball {
  return (
    isBytes(input) ||
    isArrayBuffer(input) ||
    isBlob(input) ||
    hasBody(input) ||
    hasMethod(input, "getReader") ||
    hasMethod(input, Symbol.asyncIterator)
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
      if (hasMethod(iterable, "destroy") && !isServerRequest) (iterable as unknown as { destroy(): void }).destroy();
    },
  };
}

function fromWhole(totalBytes: number, read: () => Uint8Array | Promise<Uint8Array>): Chunks {
  const remaining = [read];
  return { totalBytes, next: async () => remaining.pop()?.(), cancel: ignore };
}

function bodyOf(message: Request | Response, name: string): Tarball {
  // An error page says nothing about the artifact that was asked for.
  if ("ok" in message && !message.ok) throw new Error(`${name} is a response with status ${message.status}`);
  if (message.bodyUsed) throw new TypeError(`the body of ${name} has already been read`);
  return message.body ?? new Uint8Array();
}

export function chunksOf(tarball: Tarball, name: string): Chunks {
  if (isBytes(tarball)) return fromWhole(tarball.length, () => tarball);
  if (isArrayBuffer(tarball)) return chunksOf(new Uint8Array(tarball), name);
  if (hasBody(tarball)) return chunksOf(bodyOf(tarball, name), name);
  if (isBlob(tarball)) {
    const { size } = tarball;
    return hasMethod(tarball, "stream") ? fromStream(tarball.stream(), size) : fromWhole(size, () => bytesOf(tarball));
  }
  return "getReader" in tarball ? fromStream(tarball) : fromIterable(tarball);
}
