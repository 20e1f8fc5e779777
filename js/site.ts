// What a request to an artifact reaches, for the command and the preview.

import { call } from "./engine/engine.ts";
import type { Artifact } from "./input/artifact.ts";
import { readShallow } from "./input/read.ts";
import { masked } from "./masked.ts";
import { toRequest } from "./options.ts";
import { createPublicIndex, createRouter } from "./serving.ts";
import type { Decision } from "./types/serving.ts";
import type { ContractOptions, ServedFile } from "./types.ts";
import { validate } from "./validate.ts";

export type Reached = { file: ServedFile } | { decision: Decision };

export type Site = (method: string, url: string) => Reached;

/** A static file wins over a route, as in the worker. Throws `RejectedError` for an invalid artifact. */
export async function siteOf(artifact: Artifact, { contract }: ContractOptions = {}): Promise<Site> {
  const source = await readShallow(artifact, undefined);
  const publicIndex = call((api) => api.publicIndex(source, toRequest({ contract })));
  const { manifest } = await validate(artifact, { contract, deep: false });
  if (manifest === null) throw new Error("the artifact has no valid manifest");
  const [files, router] = [createPublicIndex(publicIndex), createRouter(manifest, { contract })];
  return (method, url) => {
    const file = files.lookup(method, url);
    return masked(file ? { file } : { decision: router.match(method, url) });
  };
}
