import type { Source } from "./source.ts";

const sources = new WeakMap<object, Source>();

/** An input that `open` has read and hashed, to be validated, inspected and compared without reading it again. */
export class Artifact {
  // Makes the type nominal, so that no other object passes for one.
  declare private readonly opaque: never;
}

/** @internal */
export function wrap(source: Source): Artifact {
  const artifact = new Artifact();
  sources.set(artifact, source);
  return artifact;
}

/** @internal */
export function unwrap(input: unknown): Source | undefined {
  return input instanceof Artifact ? sources.get(input) : undefined;
}
