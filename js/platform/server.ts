// What Node and Bun share.

import type Crypto from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Hash, Platform } from "./platform.ts";

declare const Bun: { SHA256: { new (): Hash; hash(bytes: Uint8Array, digest: Uint8Array): void } };

type Hashing = Required<Pick<Platform, "createHash" | "sha256">>;

const digest = new Uint8Array(32);

const BUN_HASHING: Hashing = {
  createHash: () => new Bun.SHA256(),
  sha256(bytes, digests, offset) {
    Bun.SHA256.hash(bytes, digest);
    digests.set(digest, offset);
  },
};

const nodeHashing = (crypto: typeof Crypto): Hashing => ({
  createHash: () => crypto.createHash("sha256"),
  sha256(bytes, digests, offset) {
    // A string is much cheaper to return than a Buffer.
    const text = crypto.hash("sha256", bytes, "binary");
    for (let index = 0; index < 32; index++) digests[offset + index] = text.charCodeAt(index);
  },
});

export const readFile = (file: string | URL) => readFileSync(file);

let cores: number | undefined;

/** `loadCrypto` is not called under Bun, where that module takes longer to load than a small artifact to check. */
export const serverPlatform = (loadCrypto: () => typeof Crypto): Platform => ({
  ...(process.versions.bun ? BUN_HASHING : nodeHashing(loadCrypto())),
  readFile,
  otherThreadFromBytes() {
    cores ??= availableParallelism();
    return cores < 2 ? Number.POSITIVE_INFINITY : (process.versions.bun ? 24 : 256) * 1024;
  },
});
