import type { Keep } from "./admission.ts";
import type { Source } from "./source.ts";

const opened = new WeakMap<object, { source: Source; keep: Keep }>();

/** An input that `open` has read and hashed, to be validated, inspected and compared without reading it again. */
export class Artifact {
  // Makes the type nominal, so that no other object passes for one.
  declare private readonly opaque: never;
}

/** @internal */
export function wrap(source: Source, keep: Keep = "deep"): Artifact {
  const artifact = new Artifact();
  opened.set(artifact, { source, keep });
  return artifact;
}

/** @internal */
export function unwrap(input: unknown): Source | undefined {
  return input instanceof Artifact ? opened.get(input)?.source : undefined;
}

/** @internal */
export function hasAllFiles(artifact: object): boolean {
  return opened.get(artifact)?.keep === "all";
}
