// A JSON document in any form, as the bytes that the engine parses.

import { isBytes, misuse, toBytes } from "./arguments.ts";
import { call } from "./engine/engine.ts";
import { MAX_JSON_DEPTH } from "./generated/names.ts";
import type { DocumentKind } from "./types.ts";

/** JSON text, its UTF-8 bytes, or a parsed value. A string is always taken for text. */
export type JsonInput = string | Uint8Array | object | number | boolean | null;

/** @internal */
export const DOCUMENT_KINDS: DocumentKind[] = [
  "manifest",
  "route-table",
  "migrations-checksums",
  "public-manifest",
  "overrides-index",
];

function stringify(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, null, 2);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Too deep for the stack. What is cut off lies below the depth at which the engine refuses it.
    const depths = new WeakMap<object, number>();
    return JSON.stringify(value, function (this: object, _key, child: unknown) {
      const depth = (depths.get(this) ?? 0) + 1;
      if (typeof child === "object" && child) depths.set(child, depth);
      return depth > MAX_JSON_DEPTH + 1 ? null : child;
    });
  }
}

/** @internal Throws `RejectedError` for a document past its size cap. */
export function toJsonBytes(kind: DocumentKind, json: JsonInput, name: string): Uint8Array {
  const text = typeof json === "string" || isBytes(json) ? json : stringify(json);
  if (text === undefined) throw misuse(name, "JSON text, bytes or a JSON value", json);
  const bytes = toBytes(text);
  call((api) => api.admitDocument(kind, bytes.length));
  return bytes;
}
