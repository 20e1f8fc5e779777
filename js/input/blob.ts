// Blobs, those of a test runner's DOM included.

import { hasMethod } from "../arguments.ts";

/** By shape, since happy-dom's have no tag. */
export const isBlob = (value: unknown): value is Blob =>
  hasMethod(value, "slice") && typeof (value as Partial<Blob>).size === "number";

export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  if (hasMethod(blob, "arrayBuffer")) return new Uint8Array(await blob.arrayBuffer());
  // The jsdom of Jest has no other way.
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsArrayBuffer(blob);
  });
  return new Uint8Array(reader.result as ArrayBuffer);
}
