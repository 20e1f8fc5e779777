// Hashes a source that must outlive an `await`, on other threads where that pays.

import { platform } from "#platform";
import { DIGEST_BYTES, type Source } from "./source.ts";

/** Below this, a call to `crypto.subtle` costs more than hashing the file in wasm. */
const SUBTLE_FROM_BYTES = 8 * 1024;
/** Fewer bytes than this on other threads do not repay the snapshot. */
const WORTH_SHARING_BYTES = 2 * 1024 * 1024;

const subtle = () => globalThis.crypto?.subtle as SubtleCrypto | undefined;

/** Small files are settled without asking, since even the question has a cost at start-up. */
const goesToSubtle = (size: number) => size >= SUBTLE_FROM_BYTES && size >= (platform.otherThreadFromBytes?.() ?? 0);

export function isWorthSharing({ sizes, totalBytes }: Source): boolean {
  const shared =
    totalBytes < WORTH_SHARING_BYTES ? 0 : sizes.reduce((sum, size) => sum + (goesToSubtle(size) ? size : 0), 0);
  return shared >= Math.max(WORTH_SHARING_BYTES, totalBytes / 2);
}

/**
 * Hashes one file, and keeps its bytes if `isKept` or if the engine must hash them. `crypto.subtle` copies its input
 * before it returns, so `bytes` may change as soon as this function has.
 */
export function take(
  source: Source,
  index: number,
  bytes: Uint8Array,
  { isKept, isOwn }: { isKept: boolean; isOwn: boolean },
): Promise<void> | undefined {
  // A kept file is copied anyway, and hashing it here is this thread's share of the work.
  const pending =
    goesToSubtle(bytes.length) && !(isKept && platform.sha256)
      ? subtle()?.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)
      : undefined;
  const isHashed = pending !== undefined || source.hash(index, bytes);
  source.contents[index] = isHashed && !isKept ? undefined : isOwn ? bytes : new Uint8Array(bytes);
  return pending?.then((digest) => source.digests.set(new Uint8Array(digest), index * DIGEST_BYTES));
}

/** Takes every file before it returns; the promise is for the digests that are still being computed. */
export function snapshot(source: Source, kept: Uint8Array | undefined): Promise<unknown> {
  const pending: (Promise<void> | undefined)[] = [];
  // Those that are let go come first, so that the other threads are busy while this one does the rest.
  for (const isKept of [false, true]) {
    source.contents.forEach((bytes, index) => {
      if (bytes && (kept?.[index] !== 0) === isKept) pending.push(take(source, index, bytes, { isKept, isOwn: false }));
    });
  }
  return Promise.all(pending.filter(Boolean));
}
