// What Node and Bun share.

import crypto from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Platform } from "./platform.ts";

let cores: number | undefined;

export const server = {
  readFile: (file) => readFileSync(file),
  createHash: () => crypto.createHash("sha256"),
  sha256(bytes, digests, offset) {
    // A string is much cheaper to return than a Buffer.
    const digest = crypto.hash("sha256", bytes, "binary");
    for (let index = 0; index < 32; index++) digests[offset + index] = digest.charCodeAt(index);
  },
  otherThreadFromBytes() {
    cores ??= availableParallelism();
    return cores < 2 ? Number.POSITIVE_INFINITY : (process.versions.bun ? 24 : 256) * 1024;
  },
} satisfies Platform;
