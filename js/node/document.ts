// A single JSON document on disk.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { call, callJson } from "../engine/engine.ts";
import type { DocumentKind, Options, Report } from "../types.ts";
import { validateDocument } from "../validate.ts";
import { naming } from "./failure.ts";
import type { Target } from "./target.ts";

export function isDocumentName(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Throws `RejectedError`, without reading it, for a file past the cap of its kind. */
export function readDocument({ given, size }: Target, kind: DocumentKind): Uint8Array {
  call((api) => api.admitDocument(kind, size));
  return naming(given, () => readFileSync(given));
}

export function validateDocumentFile(target: Target, chosen: DocumentKind | undefined, options: Options): Report {
  const name = basename(target.given);
  const named = chosen ?? callJson<DocumentKind | null>((api) => api.kindFromName(name));
  // Of an unknown kind, the file gets the largest cap, the route table's, unless its name rules that out.
  const bytes = readDocument(target, named ?? (name === "manifest.json" ? "manifest" : "route-table"));
  return validateDocument(named ?? callJson((api) => api.kindFromContent(bytes)), bytes, options);
}
