// A JSON document in any form, as the bytes that the engine parses.

import { isArrayBuffer, isBytes, misuse, tagOf, toBytes } from "./arguments.ts";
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

/** `JSON.stringify` would make `{}` of a promise, a Blob or a Map, and the report would blame the document. */
const VALUE_TAGS = ["Object", "Module", "Array", "Number", "Boolean", "Null"];

function stringify(value: unknown): string | undefined {
  if (!VALUE_TAGS.includes(tagOf(value))) return undefined;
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
  const given = isArrayBuffer(json) ? new Uint8Array(json) : json;
  const text = typeof given === "string" || isBytes(given) ? given : stringify(given);
  if (text === undefined) throw misuse(name, "JSON text, bytes or a JSON value", json);
  const bytes = toBytes(text);
  call((api) => api.admitDocument(kind, bytes.length));
  return bytes;
}
