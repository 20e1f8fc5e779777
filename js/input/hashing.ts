// Hashes a source that must outlive an `await`, on other threads where that pays.

import { platform } from "#platform";
import { DIGEST_BYTES, type Source } from "./source.ts";

/** Below this, a call to `crypto.subtle` costs more than hashing the file in wasm. */
const SUBTLE_FROM_BYTES = 8 * 1024;
/** The same, against the host's own synchronous SHA-256. */
const OTHER_THREAD_FROM_BYTES = 24 * 1024;
/** Fewer bytes than this on other threads do not repay the snapshot. */
const WORTH_SHARING_BYTES = 2 * 1024 * 1024;

const subtle = () => globalThis.crypto?.subtle as SubtleCrypto | undefined;

function goesToSubtle(size: number): boolean {
  if (!platform.sha256) return size >= SUBTLE_FROM_BYTES && subtle() !== undefined;
  return size >= OTHER_THREAD_FROM_BYTES && platform.hasSpareCore?.() === true;
}

export function isWorthSharing(source: Source): boolean {
  return (
    source.sizes.reduce((sum, size) => sum + (size >= OTHER_THREAD_FROM_BYTES ? size : 0), 0) >= WORTH_SHARING_BYTES &&
    goesToSubtle(OTHER_THREAD_FROM_BYTES)
  );
}

/**
 * Hashes one file, and keeps its bytes if `isKept` or if the engine must hash them. `crypto.subtle` copies its input
 * before it returns, so `bytes` may change as soon as this function has.
 */
export function take(
  source: Source,
  index: number,
  bytes: Uint8Array,
  isKept: boolean,
  isOwn: boolean,
): Promise<void> | undefined {
  const pending = goesToSubtle(bytes.length)
    ? subtle()?.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)
    : undefined;
  const isHashed = pending !== undefined || source.hash(index, bytes);
  source.contents[index] = isHashed && !isKept ? undefined : isOwn ? bytes : new Uint8Array(bytes);
  return pending?.then((digest) => source.digests.set(new Uint8Array(digest), index * DIGEST_BYTES));
}

/** Takes every file before it returns; the promise is for the digests that are still being computed. */
export function snapshot(source: Source, kept: Uint8Array | undefined): Promise<unknown> {
  return Promise.all(
    source.contents.flatMap((bytes, index) => (bytes && take(source, index, bytes, kept?.[index] !== 0, false)) ?? []),
  );
}
