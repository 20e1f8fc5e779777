// What the page, the script that builds it and the server that serves it agree on.

/** Nothing but the page's own origin, and WebAssembly. */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const SAMPLE_NAMES = ["valid", "failing", "broken", "active", "renaming"] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];

/** `samples/<name>.json`. */
export type Sample = [path: string, text: string][];

/**
 * `artifact.json`: the artifact to show at once, or null, as on a static host. `artifact.bin` has its bytes: the
 * tarball, or else the `files` one after another, so that 10,000 of them take one request.
 */
export type ServedArtifact = { name: string; files?: [path: string, size: number][] } | null;
