// The active deployment, as preflight takes it.

import { call } from "./engine/engine.ts";
import { RejectedError } from "./errors.ts";
import type { Source } from "./input/source.ts";
import type { Request } from "./options.ts";

/** Its files, or the reason why they were refused. Null stands for a first deployment, and undefined for not known. */
export type Active = Source | string | null | undefined;

/** Keeps only the message, so that a refusal of the active deployment is not mistaken for one of the new artifact. */
function reasonOf(error: unknown): string {
  if (error instanceof RejectedError) return error.message;
  throw error;
}

export function toActive(reading: Promise<Source>): Promise<Active> {
  const active = reading.catch(reasonOf);
  // The call may fail for another reason before it waits for this.
  active.catch(() => {});
  return active;
}

/** Holds it to the worker's rules. */
export function accepted(active: Active, request: Request): Active {
  try {
    if (active && typeof active === "object") call((api) => api.acceptActive(active, request));
    return active;
  } catch (error) {
    return reasonOf(error);
  }
}
