// What an artifact holds.

import { aTier, checkOptions } from "./arguments.ts";
import { call, callAsync, callJson } from "./engine/engine.ts";
import { read, readShallow } from "./input/read.ts";
import { CONTRACT_OPTIONS, READ_OPTIONS, toRequest } from "./options.ts";
import type { ContractOptions, Input, ReadOptions, RouteSummary, Summary, Tier } from "./types.ts";

export interface InspectOptions extends ReadOptions, ContractOptions {
  /** The tier that limits are clamped to. The default is `paid`. */
  tier?: Tier | undefined;
}

/** Files and sizes, routes, modules, migrations and settings. Throws `RejectedError` for an invalid artifact. */
export async function inspect(input: Input, options?: InspectOptions): Promise<Summary> {
  const { tier, contract } = checkOptions(options, { tier: aTier, ...CONTRACT_OPTIONS, ...READ_OPTIONS });
  const source = await readShallow(input, options);
  return callJson((api) => api.inspect(source, toRequest({ tier, contract })));
}

/** The canonical listing, of which the content hash is the SHA-256: a line of `sha256sum` for each file. */
export async function listing(input: Input, options?: ReadOptions): Promise<string> {
  const source = await readShallow(input, checkOptions(options, READ_OPTIONS));
  return call((api) => api.listing(source));
}

/** The schema that the artifact's policies are validated against, in Cedar's own syntax. They need not be valid. */
export async function cedarSchema(input: Input, options?: ReadOptions & ContractOptions): Promise<string> {
  const request = toRequest({ contract: checkOptions(options, { ...CONTRACT_OPTIONS, ...READ_OPTIONS }).contract });
  const source = await read(input, request, "deep", options);
  return callAsync((api) => api.cedarSchema(source, request));
}

/** @internal */
export function listRoutes(manifest: Uint8Array, { contract }: ContractOptions = {}): RouteSummary[] {
  return callJson((api) => api.listRoutes(manifest, toRequest({ contract })));
}
